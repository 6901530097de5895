package gguf

import (
	"cmp"
	"slices"

	"storyshelf/backend/model/checkpoint"
)

const (
	llama   = "llama"
	qwen2   = "qwen2"
	smollm3 = "smollm3"
)

// config is the part of config.json that decides what the model computes.
type config struct {
	Architecture  string  `json:"model_type"`
	Activation    string  `json:"hidden_act"`
	Layers        int     `json:"num_hidden_layers"`
	Width         int     `json:"hidden_size"`
	FeedForward   int     `json:"intermediate_size"`
	Heads         int     `json:"num_attention_heads"`
	KVHeads       int     `json:"num_key_value_heads"`
	HeadWidth     int     `json:"head_dim"`
	Vocabulary    int     `json:"vocab_size"`
	Context       int     `json:"max_position_embeddings"`
	Epsilon       float32 `json:"rms_norm_eps"`
	Tied          bool    `json:"tie_word_embeddings"`
	SlidingWindow bool    `json:"use_sliding_window"`
	Quantization  any     `json:"quantization_config"`

	// transformers 5 writes rope_parameters in place of the other two.
	Rope        rope    `json:"rope_parameters"`
	RopeScaling *rope   `json:"rope_scaling"`
	RopeTheta   float64 `json:"rope_theta"`

	// SmolLM3 leaves the rope out of some layers: those with a 0 in the list, or else one in each interval.
	RopeLayers     []int `json:"no_rope_layers"`
	NoRopeInterval int   `json:"no_rope_layer_interval"`
}

func readConfig(source *checkpoint.Checkpoint) (config, error) {
	// The defaults are those of transformers.
	c := config{Activation: "silu", Context: 2048, Epsilon: 1e-6, RopeTheta: 10000, NoRopeInterval: noRopeInterval}
	if err := source.ReadJSON("config.json", &c); err != nil {
		return c, err
	}
	c.KVHeads = cmp.Or(c.KVHeads, c.Heads)
	c.HeadWidth = cmp.Or(c.HeadWidth, c.Width/max(c.Heads, 1))
	if c.RopeScaling != nil {
		c.Rope = *c.RopeScaling
	}
	c.Rope.Theta = cmp.Or(c.Rope.Theta, c.RopeTheta)
	c.Rope.Kind = cmp.Or(c.Rope.Kind, c.Rope.OldKind, plainRope)
	return c, c.check()
}

func (c config) check() error {
	switch {
	case !slices.Contains([]string{llama, qwen2, smollm3}, c.Architecture):
		return unsupported("the architecture %q", c.Architecture)
	case c.Quantization != nil:
		return unsupported("weights that are already quantized")
	case c.Activation != "silu":
		return unsupported("the activation %q", c.Activation)
	case c.SlidingWindow:
		return unsupported("sliding-window attention")
	case min(c.Layers, c.Width, c.FeedForward, c.Heads, c.KVHeads, c.Vocabulary, c.Context) <= 0:
		return unsupported("a config.json that lacks some of its sizes")
	case c.Heads*c.HeadWidth != c.Width || c.HeadWidth%2 != 0 || c.Heads%c.KVHeads != 0:
		return unsupported("%d query and %d key heads of width %d in a layer of width %d", c.Heads, c.KVHeads, c.HeadWidth, c.Width)
	case c.Rope.Kind != plainRope && (c.Rope.Kind != llama3Rope || c.Architecture != llama):
		return unsupported("the rope scaling %q", c.Rope.Kind)
	case c.Architecture == smollm3 && !c.skipsRopeAsBuiltIn():
		return unsupported("layers without a rope other than every fourth")
	}
	return nil
}

func (c config) metadata() []entry {
	const mostlyF16 = 1
	arch := c.Architecture
	return []entry{
		text("general.architecture", arch),
		integer("general.file_type", mostlyF16),
		integer(arch+".block_count", c.Layers),
		integer(arch+".context_length", c.Context),
		integer(arch+".embedding_length", c.Width),
		integer(arch+".feed_forward_length", c.FeedForward),
		integer(arch+".attention.head_count", c.Heads),
		integer(arch+".attention.head_count_kv", c.KVHeads),
		float(arch+".attention.layer_norm_rms_epsilon", c.Epsilon),
		float(arch+".rope.freq_base", float32(c.Rope.Theta)),
	}
}
