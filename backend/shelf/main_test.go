package shelf_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == llm.WorkerArg {
		os.Exit(worker.Main())
	}
	qdranttest.ServeIfAsked()
	os.Exit(m.Run())
}

func ignore[T any](T) {}

// openWithSamples returns a shelf in a new home, whose stories are stored but not embedded.
func openWithSamples(t *testing.T, modelDir string) *shelf.Shelf {
	t.Helper()
	home := testenv.Home(t)
	t.Setenv("STORYSHELF_HOME", home)
	t.Setenv("STORYSHELF_MODELS", modelDir)
	t.Setenv("STORYSHELF_NATIVE", testenv.Native(t))
	require.NoError(t, os.WriteFile(filepath.Join(home, "settings.toml"), []byte("model = '"+testenv.ChatModel+"'"), 0o600))
	s := open(t)
	require.NoError(t, s.AddSamples(t.Context(), ignore))
	return s
}

// open returns another shelf in the same home, as another process would have.
func open(t *testing.T) *shelf.Shelf {
	t.Helper()
	s, err := shelf.Open(t.Context(), shelf.Options{})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func configure(t *testing.T, s *shelf.Shelf, settings map[string]string) {
	t.Helper()
	for key, value := range settings {
		require.NoError(t, s.Configure(t.Context(), key, value))
	}
}

// children are the workers and any Qdrant.
func children() []*process.Process {
	all, _ := (&process.Process{Pid: int32(os.Getpid())}).Children() // having none is an error
	return all
}

func killChildren() {
	for _, child := range children() {
		_ = child.Kill() // it may be dead already
	}
}

func ask(ctx context.Context, s *shelf.Shelf, onUpdate func(story.Update)) (story.Answer, error) {
	return s.Asker.Ask(ctx, story.Question{Text: "Who owned the bank in Tolliver?"}, onUpdate)
}

func requireAnswers(t *testing.T, s *shelf.Shelf) {
	t.Helper()
	var updates []story.Update
	answer, err := ask(t.Context(), s, func(update story.Update) { updates = append(updates, update) })
	require.NoError(t, err)
	require.Contains(t, answer.Text, "Greaves")
	require.NotEmpty(t, updates[1].Passages, "the passages come before all but the gist")
}

// whenReading calls interrupt once the model is busy with the prompt.
func whenReading(interrupt func()) func(story.Update) {
	return func(update story.Update) {
		if update.Progress != nil && update.Progress.Step == story.StepRead {
			interrupt()
		}
	}
}
