package llm_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func TestAReplyIsGivenAgainWithNothingToTime(t *testing.T) {
	options := tiny(t)
	options.ReplyDir = filepath.Join(t.TempDir(), "replies")
	first := askOnce(t, options, keyQuestion())
	require.False(t, first.Cached)

	options.Threads = 2
	again, err := open(t, options).Generate(t.Context(), keyQuestion(), func(update story.Update) {
		assert.Equal(t, story.Update{Progress: &story.Progress{Step: story.StepLoad}}, update)
	})
	require.NoError(t, err)
	first.Cached = true
	assert.Equal(t, first, again)

	files, err := filepath.Glob(filepath.Join(options.ReplyDir, "*"))
	require.NoError(t, err)
	require.NoError(t, os.Truncate(files[0], 20))
	assert.False(t, askOnce(t, options, keyQuestion()).Cached, "damaged")
	require.NoError(t, os.Chtimes(options.ModelPath, time.Time{}, time.Now().Add(time.Hour)))
	assert.False(t, askOnce(t, options, keyQuestion()).Cached, "another model file")
}

func TestAnyChangeToAPromptGetsANewReply(t *testing.T) {
	options := tiny(t)
	options.ReplyDir = t.TempDir()
	client := open(t, options)
	ask(t, client, keyQuestion())

	for name, change := range map[string]func(*talk.Prompt){
		"text":     func(p *talk.Prompt) { p.Text += "?" },
		"preamble": func(p *talk.Prompt) { p.Preamble[0].Text = "Be kind." },
		"opening":  func(p *talk.Prompt) { p.Opening = "Under" },
		"length":   func(p *talk.Prompt) { p.MaxTokens++ },
		"weigh":    func(p *talk.Prompt) { p.Weigh = []string{"No"} },
	} {
		changed := keyQuestion()
		change(&changed)
		assert.False(t, ask(t, client, changed).Cached, name)
	}
	assert.True(t, ask(t, client, keyQuestion()).Cached)
}

func TestAStoppedReplyIsNotKept(t *testing.T) {
	options := smol(t)
	options.ReplyDir = t.TempDir()
	client := open(t, options)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	_, err := client.Generate(ctx, endlessQuestion(), func(update story.Update) {
		if update.Text != "" {
			stop()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	require.NoError(t, client.Warm(t.Context(), keyQuestion().Preamble)) // waits for the worker to have stopped

	kept, err := os.ReadDir(options.ReplyDir)
	require.NoError(t, err)
	assert.Empty(t, kept)
}
