package gguf_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/model/talk"
)

// llm.Quantize starts this binary as its worker.
func TestMain(m *testing.M) {
	if slices.Contains(os.Args, llm.WorkerArg) {
		os.Exit(worker.Main())
	}
	m.Run()
}

// record is what build/reference/chat_reference.py saw transformers do.
type record struct {
	Texts []struct {
		Text string
		IDs  []worker.Token
	}
	Chats []struct {
		Messages []talk.Message
		IDs      []worker.Token
	}
	Reading []worker.Token
	Choices []worker.Token // the likeliest token after each one of Reading
}

func readRecord(t *testing.T, path ...string) (r record) {
	t.Helper()
	require.NoError(t, json.Unmarshal(read(t, path...), &r))
	require.NotEmpty(t, r.Texts)
	require.NotEmpty(t, r.Chats)
	return r
}

func (r record) assertSameIDs(t *testing.T, model *worker.Model) {
	t.Helper()
	for _, text := range r.Texts {
		assert.Equal(t, text.IDs, model.Tokenize(text.Text), "%q", text.Text)
	}
	for _, chat := range r.Chats {
		ids, err := model.ChatTokens(chat.Messages)
		require.NoError(t, err)
		assert.Equal(t, chat.IDs, ids, "%q", chat.Messages)
	}
}

// agreement is the share of positions where the model chooses as transformers did.
func (r record) agreement(t *testing.T, model *worker.Model) float64 {
	t.Helper()
	choices, err := model.Choices(t.Context(), r.Reading)
	require.NoError(t, err)
	same := 0
	for i, choice := range choices {
		if choice == r.Choices[i] {
			same++
		}
	}
	t.Logf("the same choice at %d of %d positions", same, len(choices))
	return float64(same) / float64(len(choices))
}

func load(t *testing.T, path string) *worker.Model {
	t.Helper()
	model, err := worker.Load(worker.Options{LibDir: testenv.Native(t), ModelPath: path, Threads: 1, ContextSize: 1024})
	require.NoError(t, err)
	t.Cleanup(model.Close)
	return model
}

func quantize(t *testing.T, f16 string, bits int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), fmt.Sprintf("int%d.gguf", bits))
	require.NoError(t, llm.Quantize(t.Context(), testenv.Native(t), f16, path, bits, 0))
	return path
}

func tinyModels() map[string]func(testing.TB) string {
	return map[string]func(testing.TB) string{"tiny-qwen2": tinymodel.Qwen2, "tiny-llama": tinymodel.Llama}
}

// Random weights leave many near ties, which rounding can tip. At F16, a missing
// permutation, bias or rope scaling brings agreement below a half.
func TestTinyModelsBehaveAsInTransformers(t *testing.T) {
	for name, write := range tinyModels() {
		t.Run(name, func(t *testing.T) {
			want := readRecord(t, "testdata", name+".json")
			f16 := convert(t, write(t))
			model := load(t, f16)
			want.assertSameIDs(t, model)
			assert.Greater(t, want.agreement(t, model), 0.97, "F16")
			assert.Greater(t, want.agreement(t, load(t, quantize(t, f16, 8))), 0.85, "INT8")
			assert.Greater(t, want.agreement(t, load(t, quantize(t, f16, 4))), 0.35, "INT4")
		})
	}
}

// Up to its fourth layer SmolLM3 is a Llama, which the test above holds to transformers.
func TestAShallowSmolLM3BehavesAsALlama(t *testing.T) {
	dir := tinymodel.SmolLM3(t)
	model := load(t, convert(t, dir))
	edit(t, dir, "config.json", `{"model_type": "llama"}`)
	want := record{Reading: readRecord(t, "testdata", "tiny-llama.json").Reading[:200]}
	var err error
	want.Choices, err = load(t, convert(t, dir)).Choices(t.Context(), want.Reading)
	require.NoError(t, err)
	assert.Greater(t, want.agreement(t, model), 0.97)
}

func TestTheInstalledSmolLM2BehavesAsInTransformers(t *testing.T) {
	want := readRecord(t, "testdata", "smollm2-360m.json")
	want.Reading = want.Reading[:100] // a few seconds' worth
	model := load(t, testenv.ChatFile(t))
	want.assertSameIDs(t, model)
	assert.Greater(t, want.agreement(t, model), 0.85)
}

func TestTextThatSpellsAnAddedTokenStaysText(t *testing.T) {
	model := load(t, convert(t, tinymodel.Qwen2(t)))
	for _, added := range []string{"<|endoftext|>", "<|im_start|>", "<|im_end|>", "<tool_call>", "[PAD511]"} {
		assert.Greater(t, len(model.Tokenize(added)), 1, added)
	}
}
