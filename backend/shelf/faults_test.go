package shelf_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/llm"
	"storyshelf/backend/llm/worker"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == llm.WorkerArg {
		os.Exit(worker.Main())
	}
	os.Exit(m.Run())
}

// openWithSamples returns a shelf whose stories are stored but not embedded.
func openWithSamples(t *testing.T, modelDir string) *shelf.Shelf {
	t.Helper()
	t.Setenv("STORYSHELF_HOME", t.TempDir())
	t.Setenv("STORYSHELF_MODELS", modelDir)
	t.Setenv("STORYSHELF_NATIVE", testenv.Native(t))
	s, err := shelf.Open(t.Context(), shelf.Options{Model: testenv.ChatModel})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	require.NoError(t, s.AddSamples(t.Context(), func(story.Addition) {}))
	return s
}

func ask(ctx context.Context, s *shelf.Shelf, onUpdate func(story.Update)) (story.Answer, error) {
	return s.Ask(ctx, story.Question{Text: "Who owned the bank in Tolliver?"}, onUpdate)
}

func requireAnswers(t *testing.T, s *shelf.Shelf) {
	t.Helper()
	var updates []story.Update
	answer, err := ask(t.Context(), s, func(update story.Update) { updates = append(updates, update) })
	require.NoError(t, err)
	require.Contains(t, answer.Text, "Greaves")
	require.NotEmpty(t, updates[0].Passages, "the passages come first")
}

// whenReading calls interrupt once the model is busy with the prompt.
func whenReading(interrupt func()) func(story.Update) {
	return func(update story.Update) {
		if update.Progress != nil && update.Progress.Step == story.StepRead {
			interrupt()
		}
	}
}

func TestTheNextQuestionWorksAfterStopAndAfterAKilledWorker(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))

	ctx, stop := context.WithCancel(t.Context())
	_, err := ask(ctx, s, whenReading(stop))
	assert.True(t, story.Is(err, story.CodeCanceled), err)

	_, err = ask(t.Context(), s, whenReading(func() {
		workers, _ := (&process.Process{Pid: int32(os.Getpid())}).Children()
		for _, worker := range workers {
			_ = worker.Kill() // it may be dead already
		}
	}))
	assert.True(t, story.Is(err, story.CodeWorkerDied), err)
	requireAnswers(t, s)
}

func TestAQuestionGoesAheadOfIndexing(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	require.NoError(t, s.Add(t.Context(), []string{testenv.Data(t, "novels", "the-hound-of-the-baskervilles.txt")}, func(story.Addition) {}))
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
		assert.False(t, s.Readiness().Ready)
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
		suggestions, err := s.Suggestions(t.Context(), scope)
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
	command := openWithSamples(t, testenv.Models(t))
	window, err := shelf.Open(t.Context(), shelf.Options{})
	require.NoError(t, err)
	defer window.Close()
	require.False(t, window.Readiness().Ready)

	require.NoError(t, command.Setup(t.Context(), "", func(story.Progress) {}))
	assert.True(t, window.Readiness().Ready)
}
