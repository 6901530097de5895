package worker

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func ignore(story.Update) {}

func sectionQuestion(t *testing.T) talk.Prompt {
	t.Helper()
	known := strings.Repeat("The keeper lit the lamp. ", 40) + "He slept."
	return talk.Prompt{
		Preamble: []talk.Message{{Role: talk.RoleSystem, Text: "Be brief."}},
		Known:    known, Section: talk.Section{Text: known + " He woke.", KeptIn: t.TempDir()},
		Text: "\n\nWho lit it?", MaxTokens: 1,
	}
}

func onlyFile(t *testing.T, dir string) string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	return files[0]
}

// logitsAfter answers a prompt that must be recalled.
func logitsAfter(t *testing.T, model *Model, prompt talk.Prompt) logits {
	t.Helper()
	recalled, err := model.recall(t.Context(), prompt)
	require.NoError(t, err)
	require.True(t, recalled)
	completion, err := model.generate(t.Context(), prompt, ignore)
	require.NoError(t, err)
	require.Less(t, completion.PromptTokens-completion.CachedTokens, 40)
	require.Contains(t, completion.Prompt, prompt.Known+prompt.Text+"<|im_end|>")
	next, err := model.forecast(lastOutput)
	require.NoError(t, err)
	return slices.Clone(next)
}

func TestReadingThatWasStoppedAndRestoredChangesNoBitOfTheLogits(t *testing.T) {
	model, prompt := loadQwen(t), sectionQuestion(t)
	require.NoError(t, model.readAhead(t.Context(), prompt, ignore))
	want := logitsAfter(t, model, prompt)

	prompt.Section.KeptIn = t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	require.ErrorIs(t, model.readAhead(ctx, prompt, func(update story.Update) {
		if update.Progress.Done > 0 {
			stop()
		}
	}), context.Canceled)
	unread, err := model.unread(prompt)
	require.NoError(t, err)
	require.Positive(t, unread)

	var steps []int64
	require.NoError(t, model.readAhead(t.Context(), prompt, func(update story.Update) { steps = append(steps, update.Progress.Done) }))
	assert.EqualValues(t, batchTokens, steps[0], "it goes on from the batch that was kept")
	model.keep(0)
	assert.Equal(t, want, logitsAfter(t, model, prompt))
}

func TestADamagedSectionIsForgottenAndReadAgain(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"emptied":         func([]byte) []byte { return nil },
		"cut off":         func(data []byte) []byte { return data[:len(data)-1] },
		"one bit changed": func(data []byte) []byte { data[len(data)/2] ^= 1; return data },
		"a wild length":   func(data []byte) []byte { data[0] = 0xff; return data },
	} {
		t.Run(name, func(t *testing.T) {
			model, prompt := loadQwen(t), sectionQuestion(t)
			require.NoError(t, model.readAhead(t.Context(), prompt, ignore))
			path := onlyFile(t, prompt.Section.KeptIn)
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(path, spoil(data), 0o600))
			model.keep(0)

			recalled, err := model.recall(t.Context(), prompt)
			require.NoError(t, err)
			assert.False(t, recalled)
			unread, err := model.unread(prompt)
			require.NoError(t, err)
			assert.Positive(t, unread)
		})
	}
}

func TestTheLastPromptsTextIsKnownWithoutAFile(t *testing.T) {
	model, prompt := loadQwen(t), sectionQuestion(t)
	prompt.Section = talk.Section{}
	recalled, err := model.recall(t.Context(), prompt)
	require.NoError(t, err)
	require.False(t, recalled)

	_, err = model.generate(t.Context(), talk.Prompt{Preamble: prompt.Preamble, Text: prompt.Known + "\n\nWhy?", MaxTokens: 4}, ignore)
	require.NoError(t, err)
	logitsAfter(t, model, prompt)
}
