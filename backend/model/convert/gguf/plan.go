package gguf

import (
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/model/checkpoint"
)

// mapping pairs a checkpoint's tensor with its name in llama.cpp.
type mapping struct {
	from, to string
	shape    []int
	rotary   bool // its rows are in heads that need interleaveHalves
}

// planTensors matches the checkpoint against what its config describes. A
// tensor left over means a variant whose extra part llama.cpp would not run.
func planTensors(source *checkpoint.Checkpoint, c config) ([]tensor, error) {
	unused := slices.DeleteFunc(source.Names(), func(name string) bool {
		return strings.HasSuffix(name, ".rotary_emb.inv_freq") // follows from the config
	})
	if c.Layers > len(unused) {
		return nil, unsupported("too few weights for its %d layers", c.Layers)
	}

	var tensors []tensor
	for _, m := range mappings(c, slices.Contains(unused, outputWeights)) {
		shape, err := source.Shape(m.from)
		if err != nil {
			return nil, err
		}
		if !slices.Equal(shape, m.shape) {
			return nil, unsupported("the shape %v for %s where its config.json implies %v", shape, m.from, m.shape)
		}
		tensors = append(tensors, m.tensor(source, c))
		unused = slices.DeleteFunc(unused, func(name string) bool { return name == m.from })
	}
	if len(unused) > 0 {
		return nil, unsupported("the extra weights %s", unused[0])
	}

	if c.Rope.Kind == llama3Rope {
		divisors := c.Rope.divisors(c.HeadWidth)
		tensors = append(tensors, tensor{
			name: "rope_freqs.weight", shape: []int{len(divisors)}, step: len(divisors),
			read: func(dst []float32, _ int) error { copy(dst, divisors); return nil },
		})
	}
	return tensors, nil
}

const outputWeights = "lm_head.weight"

func mappings(c config, hasOutput bool) []mapping {
	kvWidth := c.KVHeads * c.HeadWidth
	interleaved := c.Architecture != qwen2
	layer := []mapping{
		{"input_layernorm.weight", "attn_norm.weight", []int{c.Width}, false},
		{"self_attn.q_proj.weight", "attn_q.weight", []int{c.Width, c.Width}, interleaved},
		{"self_attn.k_proj.weight", "attn_k.weight", []int{kvWidth, c.Width}, interleaved},
		{"self_attn.v_proj.weight", "attn_v.weight", []int{kvWidth, c.Width}, false},
		{"self_attn.o_proj.weight", "attn_output.weight", []int{c.Width, c.Width}, false},
		{"post_attention_layernorm.weight", "ffn_norm.weight", []int{c.Width}, false},
		{"mlp.gate_proj.weight", "ffn_gate.weight", []int{c.FeedForward, c.Width}, false},
		{"mlp.up_proj.weight", "ffn_up.weight", []int{c.FeedForward, c.Width}, false},
		{"mlp.down_proj.weight", "ffn_down.weight", []int{c.Width, c.FeedForward}, false},
	}
	if c.Architecture == qwen2 {
		layer = append(layer,
			mapping{"self_attn.q_proj.bias", "attn_q.bias", []int{c.Width}, false},
			mapping{"self_attn.k_proj.bias", "attn_k.bias", []int{kvWidth}, false},
			mapping{"self_attn.v_proj.bias", "attn_v.bias", []int{kvWidth}, false},
		)
	}

	all := []mapping{
		{"model.embed_tokens.weight", "token_embd.weight", []int{c.Vocabulary, c.Width}, false},
		{"model.norm.weight", "output_norm.weight", []int{c.Width}, false},
	}
	// Without an output tensor, llama.cpp uses the embeddings in its place.
	if hasOutput || !c.Tied {
		all = append(all, mapping{outputWeights, "output.weight", []int{c.Vocabulary, c.Width}, false})
	}
	for i := range c.Layers {
		for _, m := range layer {
			m.from = fmt.Sprintf("model.layers.%d.%s", i, m.from)
			m.to = fmt.Sprintf("blk.%d.%s", i, m.to)
			all = append(all, m)
		}
	}
	return all
}

func (m mapping) tensor(source *checkpoint.Checkpoint, c config) tensor {
	return tensor{
		name:  m.to,
		shape: m.shape,
		step:  c.HeadWidth * c.Width, // one head, which is also few enough values to stay in the cache
		read: func(dst []float32, first int) error {
			err := source.ReadAt(m.from, dst, first)
			if m.rotary {
				interleaveHalves(dst, c.Width)
			}
			return err
		},
	}
}
