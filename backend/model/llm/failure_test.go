package llm_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// onFirstText does something in the middle of an answer.
func onFirstText(do func()) func(story.Update) {
	do = sync.OnceFunc(do)
	return func(update story.Update) {
		if update.Text != "" {
			do()
		}
	}
}

func TestBadModelFileIsExplainedAndCanBeMended(t *testing.T) {
	options := tiny(t)
	path := options.ModelPath
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	half := len(whole) / 2
	client := open(t, options)
	want := ask(t, client, keyQuestion()).Text

	for name, content := range map[string][]byte{
		"missing":           nil,
		"empty":             {},
		"not a model":       []byte("<html>Forbidden</html>"),
		"cut in the header": whole[:200],
		"cut in half":       whole[:half],
		"weights spoilt":    slices.Concat(whole[:half], bytes.Repeat([]byte{0xFF}, len(whole)-half)),
	} {
		t.Run(name, func(t *testing.T) {
			if content == nil {
				require.NoError(t, os.Remove(path))
			} else {
				require.NoError(t, os.WriteFile(path, content, 0o600))
			}
			_, err := client.Generate(t.Context(), keyQuestion(), nil)
			requireExplained(t, err, story.CodeModelMissing, "run `storyshelf setup`")

			require.NoError(t, os.WriteFile(path, whole, 0o600))
			assert.Equal(t, want, ask(t, client, keyQuestion()).Text)
		})
	}
}

func TestModelFileCutOffDuringAnAnswerIsNotCalledACrash(t *testing.T) {
	options := tiny(t)
	// The pipe fills before so long an answer ends, which holds the worker back.
	_, err := open(t, options).Generate(t.Context(), endlessQuestion(), onFirstText(func() {
		require.NoError(t, os.Truncate(options.ModelPath, 100))
	}))

	requireExplained(t, err, story.CodeModelMissing, "cut off")
}

func TestMissingLibrariesAreExplainedAndCanBeMended(t *testing.T) {
	options := tiny(t)
	libraries := options.LibDir
	options.LibDir = filepath.Join(t.TempDir(), "lib")
	client := open(t, options)

	_, err := client.Generate(t.Context(), keyQuestion(), nil)
	requireExplained(t, err, story.CodeInternal, "libraries in "+options.LibDir)

	require.NoError(t, os.Symlink(libraries, options.LibDir))
	ask(t, client, keyQuestion())
}

func TestWorkerKilledMidAnswerCostsOnlyThatAnswer(t *testing.T) {
	workerID := watchWorkers(t)
	client := open(t, tiny(t))

	partial, err := client.Generate(t.Context(), endlessQuestion(), onFirstText(func() {
		require.NoError(t, syscall.Kill(workerID(), syscall.SIGKILL))
	}))

	requireExplained(t, err, story.CodeWorkerDied, "ask again")
	require.ErrorContains(t, errors.Unwrap(err), "signal: killed")
	assert.NotEmpty(t, partial.Text)
	ask(t, client, keyQuestion())
}

func TestWorkerKilledWhileIdleIsReplacedUnnoticed(t *testing.T) {
	workerID := watchWorkers(t)
	client := open(t, tiny(t))
	want := ask(t, client, keyQuestion()).Text

	require.NoError(t, syscall.Kill(workerID(), syscall.SIGKILL))

	assert.Equal(t, want, ask(t, client, keyQuestion()).Text)
}
