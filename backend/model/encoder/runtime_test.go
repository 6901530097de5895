package encoder_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/story"
)

const passage = "Mara kept the lighthouse for forty years, and never once let the lamp go out. " +
	"On the night of the great storm she climbed the hundred steps with a can of oil in each hand, " +
	"while the sea threw stones at the door and her brother's boat was still somewhere beyond the reef."

func open(tb testing.TB) *encoder.Runtime {
	tb.Helper()
	runtime, err := encoder.Open(testenv.Native(tb), 2)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, runtime.Close()) })
	return runtime
}

func embedder(tb testing.TB, runtime *encoder.Runtime) *encoder.Embedder {
	tb.Helper()
	e, err := runtime.Embedder(testenv.Models(tb, "e5-small-v2"), encoder.Prefixes{Query: "query: ", Passage: "passage: "})
	require.NoError(tb, err)
	return e
}

func reranker(tb testing.TB, runtime *encoder.Runtime) *encoder.Reranker {
	tb.Helper()
	r, err := runtime.Reranker(testenv.Models(tb, "ms-marco-minilm-l6-v2"))
	require.NoError(tb, err)
	return r
}

// recorded reads a file that build/reference/encoder_record.py wrote.
func recorded[T any](t *testing.T, name string) (rows []T) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &rows))
	return rows
}

func TestARuntimeReopensAndItsOldModelsFail(t *testing.T) {
	first := open(t)
	old := embedder(t, first)
	before, err := old.EmbedQuery(t.Context(), "Who ran?")
	require.NoError(t, err)
	_, err = encoder.Open(testenv.Native(t), 2)
	require.ErrorContains(t, err, "already open")
	require.NoError(t, first.Close())

	after, err := embedder(t, open(t)).EmbedQuery(t.Context(), "Who ran?")
	require.NoError(t, err)
	assert.Equal(t, before, after)
	_, err = old.EmbedQuery(t.Context(), "Who ran?")
	require.ErrorContains(t, err, "closed")
	_, err = first.Reranker(testenv.Models(t, "ms-marco-minilm-l6-v2"))
	require.ErrorContains(t, err, "closed")
}

func TestClosingEndsConcurrentCallsWithAnError(t *testing.T) {
	runtime := open(t)
	r := reranker(t, runtime)
	want := score(t, r, "Who ran?", "The fox ran.")
	var callers sync.WaitGroup
	for range 4 {
		callers.Go(func() {
			_, err := r.Score(t.Context(), "Who kept the lamp?", slices.Repeat([]string{passage}, 10_000))
			assert.ErrorContains(t, err, "closed")
		})
	}
	for range 3 {
		assert.InEpsilon(t, want, score(t, r, "Who ran?", "The fox ran."), 1e-9)
	}
	require.NoError(t, runtime.Close())
	callers.Wait()
}

func TestAMissingOrCutOffModelSaysToRunSetup(t *testing.T) {
	runtime := open(t)
	source := testenv.Models(t, "e5-small-v2")
	dir := filepath.Join(t.TempDir(), "Zoë's 100% #1 model?")
	require.NoError(t, os.CopyFS(dir, os.DirFS(source)))
	refused := func(state string) {
		_, err := runtime.Embedder(dir, encoder.Prefixes{})
		require.ErrorContains(t, err, "run `storyshelf setup`", state)
		assert.True(t, story.Is(err, story.CodeModelMissing), state)
	}
	for _, name := range []string{bert.GraphFile, bert.TokenizerFile, bert.ConfigFile} {
		path := filepath.Join(dir, name)
		whole, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, size := range []int{len(whole) - 2, len(whole) / 2, 0} {
			require.NoError(t, os.Truncate(path, int64(size)))
			refused(name + " cut off")
		}
		require.NoError(t, os.Remove(path))
		refused(name + " missing")
		require.NoError(t, os.WriteFile(path, whole, 0o600))
	}
	_, err := runtime.Embedder(dir, encoder.Prefixes{})
	require.NoError(t, err, "the mended model loads")
}

func TestAModelOfTheOtherKindIsRefusedAndFreed(t *testing.T) {
	runtime := open(t)
	_, err := runtime.Reranker(testenv.Models(t, "e5-small-v2"))
	assert.True(t, story.Is(err, story.CodeModelMissing))
	_, err = runtime.Embedder(testenv.Models(t, "ms-marco-minilm-l6-v2"), encoder.Prefixes{})
	assert.True(t, story.Is(err, story.CodeModelMissing))
	assert.Zero(t, runtime.Loaded())
}

func TestAMissingLibraryIsNamed(t *testing.T) {
	for _, dir := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent")} {
		_, err := encoder.Open(dir, 2)
		require.ErrorContains(t, err, "The ONNX Runtime library in "+dir+" is missing")
	}
}

// Telemetry starts once in a process, so this needs a fresh one.
func TestTheRuntimeLeavesNoTelemetryAndPrintsNothing(t *testing.T) {
	testenv.Native(t)
	testenv.Models(t, "e5-small-v2")
	home := t.TempDir()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=TestVectorsMatch|TestAMissingOrCutOffModel")
	child.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "ORT_DISABLE_TELEMETRY=")
	output, err := child.CombinedOutput()
	require.NoError(t, err, "%s", output)
	assert.Regexp(t, `^PASS\n(coverage: .*\n)?$`, string(output))

	left, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, left, "telemetry keeps a Microsoft folder in the cache folder")
}
