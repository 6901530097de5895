package llm_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
)

// askOnce asks as a command does, in a worker that has read nothing.
func askOnce(t *testing.T, options llm.Options, prompt talk.Prompt) talk.Completion {
	t.Helper()
	client := llm.New(options)
	defer client.Close()
	return ask(t, client, prompt)
}

func onlyState(t *testing.T, options llm.Options) string {
	t.Helper()
	entries, err := os.ReadDir(options.StateDir)
	require.NoError(t, err)
	require.Len(t, entries, 1)
	return filepath.Join(options.StateDir, entries[0].Name())
}

func TestPreambleIsReadOnlyOnce(t *testing.T) {
	options := tiny(t)
	cold := askOnce(t, options, keyQuestion())
	restored := askOnce(t, options, keyQuestion())
	info, err := os.Stat(onlyState(t, options))
	require.NoError(t, err)

	options.StateDir = ""
	client := open(t, options)
	require.NoError(t, client.Warm(t.Context(), keyQuestion().Preamble))

	assert.Zero(t, cold.CachedTokens)
	assert.Positive(t, restored.CachedTokens)
	assert.Equal(t, cold.Text, restored.Text)
	assert.Equal(t, restored, ask(t, client, keyQuestion()))
	assert.Equal(t, os.FileMode(0o600), info.Mode())
}

func TestUnusableStateOnlyCostsAReread(t *testing.T) {
	for name, spoil := range map[string]func(options llm.Options, state string) error{
		"emptied": func(_ llm.Options, state string) error { return os.Truncate(state, 0) },
		"cut off": func(_ llm.Options, state string) error { return os.Truncate(state, 999) },
		"one bit changed": func(_ llm.Options, state string) error {
			data, _ := os.ReadFile(state)
			data[len(data)/2] ^= 1
			return os.WriteFile(state, data, 0o600)
		},
		"of an older model file": func(options llm.Options, _ string) error {
			return os.Chtimes(options.ModelPath, time.Time{}, time.Now().Add(time.Hour))
		},
	} {
		t.Run(name, func(t *testing.T) {
			options := tiny(t)
			cold := askOnce(t, options, keyQuestion())
			require.NoError(t, spoil(options, onlyState(t, options)))

			assert.Equal(t, cold, askOnce(t, options, keyQuestion()))
			assert.Positive(t, askOnce(t, options, keyQuestion()).CachedTokens)
			onlyState(t, options)
		})
	}
}

func TestAThirdPreambleReplacesOnlyItsOwnModelsOldestState(t *testing.T) {
	options, other := tiny(t), tiny(t)
	other.StateDir = options.StateDir
	askOnce(t, options, keyQuestion())
	askOnce(t, other, keyQuestion())
	changed := keyQuestion()
	changed.Preamble[0].Text = "Be kind."

	assert.Zero(t, askOnce(t, options, changed).CachedTokens)
	assert.Positive(t, askOnce(t, options, keyQuestion()).CachedTokens, "two can take turns")
	third := keyQuestion()
	third.Preamble[0].Text = "Be quick."
	assert.Zero(t, askOnce(t, options, third).CachedTokens)
	assert.Positive(t, askOnce(t, options, changed).CachedTokens)
	assert.Positive(t, askOnce(t, other, keyQuestion()).CachedTokens)
	entries, err := os.ReadDir(options.StateDir)
	require.NoError(t, err)
	assert.Len(t, entries, 3)
}

func TestASystemMessageIsReadButDisplacesNoState(t *testing.T) {
	options := tiny(t)
	askOnce(t, options, keyQuestion())
	brief := askOnce(t, options, talk.Prompt{System: "Be kind.", Text: "Hello", MaxTokens: 20})
	long := askOnce(t, options, talk.Prompt{System: "Be kind, and be quick.", Text: "Hello", MaxTokens: 20})

	assert.Greater(t, long.PromptTokens, brief.PromptTokens)
	assert.Positive(t, askOnce(t, options, keyQuestion()).CachedTokens)
}

func TestUnwritableStateFolderFailsNoQuestion(t *testing.T) {
	options := tiny(t)
	require.NoError(t, os.WriteFile(options.StateDir, nil, 0o600))
	cold := askOnce(t, options, keyQuestion())

	assert.Equal(t, cold, askOnce(t, options, keyQuestion()))
}
