package gguf_test

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/story"
)

func convert(t *testing.T, dir string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f16.gguf")
	require.NoError(t, gguf.Convert(t.Context(), dir, path, nil))
	return path
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return data
}

// edit replaces top-level fields of one of a checkpoint's JSON files.
func edit(t *testing.T, dir, file, fields string) {
	t.Helper()
	var content, changes map[string]any
	require.NoError(t, json.Unmarshal(read(t, dir, file), &content))
	require.NoError(t, json.Unmarshal([]byte(fields), &changes))
	maps.Copy(content, changes)
	data, err := json.Marshal(content)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, file), data, 0o600))
}

func TestOtherSpellingsOfTheSettingsGiveTheSameFile(t *testing.T) {
	dir := tinymodel.Qwen2(t)
	edit(t, dir, "tokenizer_config.json", `{"chat_template": "{{ messages }}"}`)
	want := read(t, convert(t, dir))

	edit(t, dir, "config.json", `{"rope_theta": null, "rope_parameters": {"rope_type": "default", "rope_theta": 1e6}}`)
	edit(t, dir, "tokenizer_config.json", `{"eos_token": {"content": "<|im_end|>"},
		"chat_template": [{"name": "default", "template": "{{ messages }}"}, {"name": "tool_use", "template": "tools"}]}`)
	assert.True(t, bytes.Equal(want, read(t, convert(t, dir))))

	edit(t, dir, "tokenizer_config.json", `{"chat_template": null}`)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "chat_template.jinja"), []byte("{{ messages }}"), 0o600))
	assert.True(t, bytes.Equal(want, read(t, convert(t, dir))))
}

func TestWhatCannotBeConvertedIsRefusedByName(t *testing.T) {
	for _, c := range []struct{ file, fields, named string }{
		{"config.json", `{"model_type": "gemma2"}`, `the architecture "gemma2"`},
		{"config.json", `{"hidden_act": "gelu"}`, `the activation "gelu"`},
		{"config.json", `{"quantization_config": {"bits": 4}}`, "already quantized"},
		{"config.json", `{"use_sliding_window": true}`, "sliding-window attention"},
		{"config.json", `{"rope_scaling": {"type": "yarn", "factor": 4}}`, `the rope scaling "yarn"`},
		{"config.json", `{"rope_parameters": {"rope_type": "linear"}}`, `the rope scaling "linear"`},
		{"config.json", `{"model_type": "smollm3", "no_rope_layers": [1, 0]}`, "layers without a rope"},
		{"config.json", `{"model_type": "smollm3", "no_rope_layer_interval": 2}`, "other than every fourth"},
		{"config.json", `{"num_attention_heads": 0}`, "lacks some of its sizes"},
		{"config.json", `{"head_dim": 128}`, "heads of width 128"},
		{"config.json", `{"intermediate_size": 768}`, "implies [768 256]"},
		{"config.json", `{"num_hidden_layers": 1000000000}`, "too few weights"},
		{"config.json", `{"tie_word_embeddings": false}`, "no weights named lm_head.weight"},
		{"config.json", `{"model_type": "llama"}`, "the extra weights model.layers.0.self_attn.k_proj.bias"},
		{"tokenizer.json", `{"model": {"type": "Unigram", "vocab": [["a", -1.5]]}}`, `a tokenizer of the kind "Unigram"`},
		{"tokenizer.json", `{"model": {"type": "BPE", "byte_fallback": true}}`, "a SentencePiece tokenizer"},
		{"tokenizer.json", `{"normalizer": {"type": "Lowercase"}}`, `the text normalizer "Lowercase"`},
		{"tokenizer.json", `{"pre_tokenizer": {"type": "Whitespace"}}`, `pre-tokenizer ("Whitespace")`},
		{"tokenizer.json", `{"added_tokens": [{"id": 512, "content": "<new>"}]}`, "more tokens than its 512 embeddings"},
		{"tokenizer_config.json", `{"eos_token": "</s>"}`, "end token that is not in its vocabulary"},
		{"tokenizer_config.json", `{"chat_template": null}`, "no chat template"},
	} {
		t.Run(c.named, func(t *testing.T) {
			dir := tinymodel.Qwen2(t)
			edit(t, dir, c.file, c.fields)
			path := filepath.Join(dir, "f16.gguf")
			err := gguf.Convert(t.Context(), dir, path, nil)
			require.ErrorContains(t, err, c.named)
			assert.True(t, story.Is(err, story.CodeInvalid))
			assert.NoFileExists(t, path)
		})
	}
}

func TestAWeightTooLargeForF16IsRefused(t *testing.T) {
	dir := tinymodel.Qwen2(t)
	weights := read(t, dir, "model.safetensors")
	copy(weights[len(weights)/4*2:], "\x80\x47") // 65536 in BF16
	require.NoError(t, os.WriteFile(filepath.Join(dir, "model.safetensors"), weights, 0o600))

	path := filepath.Join(dir, "f16.gguf")
	require.ErrorContains(t, gguf.Convert(t.Context(), dir, path, nil), "do not fit 16 bits")
	assert.NoFileExists(t, path)
}

func TestTheFileIsPrivate(t *testing.T) {
	info, err := os.Stat(convert(t, tinymodel.Qwen2(t)))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
}

func TestProgressRisesToItsTotal(t *testing.T) {
	var last, total int64
	err := gguf.Convert(t.Context(), tinymodel.Llama(t), filepath.Join(t.TempDir(), "f16.gguf"), func(done, of int64) {
		assert.Greater(t, done, last)
		last, total = done, of
	})
	require.NoError(t, err)
	assert.Positive(t, total)
	assert.Equal(t, total, last)
}

func TestCancellingLeavesNoFile(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	path := filepath.Join(t.TempDir(), "f16.gguf")
	err := gguf.Convert(ctx, tinymodel.Qwen2(t), path, func(_, _ int64) { cancel() })
	require.ErrorIs(t, err, context.Canceled)
	assert.NoFileExists(t, path)
}
