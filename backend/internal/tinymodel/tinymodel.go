// Package tinymodel writes Hugging Face checkpoints of a few megabytes for
// tests. They have the architecture, tokenizer rules and chat format of real
// models, and seeded random weights, so they talk nonsense but always the same.
//
// What transformers makes of them is recorded in convert/gguf/testdata, and
// must be recorded again after a change here.
package tinymodel

import (
	_ "embed"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// K-quants need rows that are a multiple of 256 wide.
const (
	width       = 256
	feedForward = 512
	layers      = 2
	heads       = 4
	kvHeads     = 2
	vocabulary  = 512 // more than the tokenizer has, as in Qwen2
)

var (
	//go:embed qwen2.jinja
	qwen2Template string
	//go:embed llama.jinja
	llamaTemplate string
	//go:embed smollm3.jinja
	smolLM3Template []byte
)

type object = map[string]any

// Qwen2 returns a temporary folder with a model built like Qwen2.5-1.5B:
// attention biases, tied embeddings, and ChatML with a default system message.
func Qwen2(tb testing.TB) string {
	tb.Helper()
	weights := newWeights()
	weights.addAttentionBiases()
	return write(tb, weights.inOneFile(), map[string]object{
		"config.json": config(object{
			"architectures":       []string{"Qwen2ForCausalLM"},
			"model_type":          "qwen2",
			"rope_theta":          1e6,
			"tie_word_embeddings": true,
			"use_sliding_window":  false,
		}),
		"tokenizer.json": qwen2Tokenizer(),
		"tokenizer_config.json": {
			"tokenizer_class": "Qwen2Tokenizer",
			"bos_token":       nil,
			"eos_token":       "<|im_end|>",
			"pad_token":       "<|endoftext|>",
			"chat_template":   qwen2Template,
		},
	})
}

// Llama returns a temporary folder with a model built like Llama 3.1: scaled
// rope, output weights of its own, and a start token before every text.
func Llama(tb testing.TB) string {
	tb.Helper()
	weights := newWeights()
	weights.addMatrix("lm_head.weight", vocabulary, width, 1)
	return write(tb, weights.inOneFile(), map[string]object{
		"config.json": config(object{
			"architectures": []string{"LlamaForCausalLM"},
			"model_type":    "llama",
			"rope_theta":    5e5,
			"rope_scaling": object{
				"rope_type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4,
				"original_max_position_embeddings": 64, // so that scaling shows in a short text
			},
			"tie_word_embeddings": false,
		}),
		"tokenizer.json": llamaTokenizer(),
		"tokenizer_config.json": {
			"tokenizer_class": "PreTrainedTokenizerFast",
			"bos_token":       llamaStart,
			"eos_token":       "<|eot_id|>",
			"chat_template":   llamaTemplate,
		},
	})
}

// SmolLM3 returns a temporary folder with a model laid out like SmolLM3-3B: two
// shards, and a template in a file of its own, which tells the date and thinks aloud.
func SmolLM3(tb testing.TB) string {
	tb.Helper()
	shards, index := newWeights().inShards()
	dir := write(tb, shards, map[string]object{
		"config.json": config(object{
			"architectures":       []string{"SmolLM3ForCausalLM"},
			"model_type":          "smollm3",
			"rope_theta":          5e6,
			"no_rope_layers":      []int{1, 1},
			"tie_word_embeddings": true,
		}),
		"model.safetensors.index.json": {"weight_map": index},
		"tokenizer.json":               smolLM3Tokenizer(),
		"tokenizer_config.json":        {"bos_token": nil, "eos_token": "<|im_end|>"},
	})
	require.NoError(tb, os.WriteFile(filepath.Join(dir, "chat_template.jinja"), smolLM3Template, 0o600))
	return dir
}

func config(own object) object {
	maps.Copy(own, object{
		"hidden_act":              "silu",
		"hidden_size":             width,
		"intermediate_size":       feedForward,
		"max_position_embeddings": 32768,
		"num_attention_heads":     heads,
		"num_hidden_layers":       layers,
		"num_key_value_heads":     kvHeads,
		"rms_norm_eps":            1e-6,
		"torch_dtype":             "bfloat16",
		"vocab_size":              vocabulary,
	})
	return own
}

func write(tb testing.TB, files map[string]tensors, settings map[string]object) string {
	tb.Helper()
	dir := tb.TempDir()
	for name, content := range settings {
		data, err := json.Marshal(content)
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	for name, content := range files {
		data, err := content.serialize()
		require.NoError(tb, err)
		require.NoError(tb, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}
