package shelf_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/samples"
	"storyshelf/backend/story"
)

func TestTheNextQuestionWorksAfterStopAndAfterAKilledWorker(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))

	ctx, stop := context.WithCancel(t.Context())
	_, err := ask(ctx, s, whenReading(stop))
	assert.True(t, story.Is(err, story.CodeCanceled), err)

	_, err = ask(t.Context(), s, whenReading(killChildren))
	assert.True(t, story.Is(err, story.CodeWorkerDied), err)
	requireAnswers(t, s)
}

func TestAQuestionGoesAheadOfIndexing(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	require.NoError(t, s.Importer.Add(t.Context(), []string{testenv.Data(t, "novels", "the-hound-of-the-baskervilles.txt")}, ingest.Reporter{Addition: ignore[story.Addition], Progress: ignore[story.Progress]}))
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	indexed := make(chan error)
	go func() { indexed <- s.Index(ctx, func(story.Progress) {}) }()

	requireAnswers(t, s)
	stop()
	assert.ErrorIs(t, <-indexed, context.Canceled, "the novel should still have been in hand")
}

func TestACutOffModelIsExplainedAndWorksOnceRestored(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(testenv.Models(t))))
	s := openWithSamples(t, dir)

	for _, name := range []string{"e5-small-v2/model.onnx", "smollm2-360m/int8.gguf"} {
		path := filepath.Join(dir, name)
		require.NoError(t, os.Truncate(path, 1000))
		assert.False(t, s.Models.Readiness().Ready)
		_, err := ask(t.Context(), s, func(story.Update) {})
		assert.True(t, story.Is(err, story.CodeModelMissing), err)
		require.ErrorContains(t, err, filepath.Dir(name))
		restore(t, path, testenv.Models(t, name))
	}
	requireAnswers(t, s)
}

func restore(t *testing.T, path, original string) {
	t.Helper()
	from, err := os.Open(original)
	require.NoError(t, err)
	defer from.Close()
	to, err := os.Create(path)
	require.NoError(t, err)
	defer to.Close()
	_, err = io.Copy(to, from)
	require.NoError(t, err)
}

func TestSuggestionsStayInScope(t *testing.T) {
	s := openWithSamples(t, t.TempDir())
	distinctStories := func(scope story.Scope) int {
		inScope, err := s.Desk.List(t.Context(), scope)
		require.NoError(t, err)
		suggestions, err := samples.Suggestions(t.Context(), inScope)
		require.NoError(t, err)
		require.Len(t, suggestions, 3)
		stories := map[string]bool{}
		for _, suggestion := range suggestions {
			stories[suggestion.Scope.Stories[0]] = true
		}
		return len(stories)
	}
	assert.Equal(t, 3, distinctStories(story.Scope{}))
	assert.Equal(t, 1, distinctStories(story.Scope{Stories: []string{"The Salt Tax"}}))
}

func TestAnOpenShelfTakesUpAModelThatACommandSetUp(t *testing.T) {
	window := openWithSamples(t, testenv.Models(t))
	require.NoError(t, os.Remove(window.Machine().SettingsFile))
	require.False(t, window.Models.Readiness().Ready)

	require.NoError(t, open(t).Models.Setup(t.Context(), testenv.ChatModel, ignore))
	assert.True(t, window.Models.Readiness().Ready)
}

func TestASearchOfUnindexedStoriesSaysSo(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	reply, err := s.Asker.Ask(t.Context(), story.Question{Text: "Which story is about a bank?"}, ignore)

	require.NoError(t, err)
	assert.NotEmpty(t, reply.Citations)
	assert.Contains(t, reply.Notes, "Indexing is unfinished for 6 stories, so what is said there in other words may have been missed.")
}
