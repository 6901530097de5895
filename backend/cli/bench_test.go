package cli_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/bench"
)

// ollamaStandIn notes each call, and replies in the form of Ollama 0.24.
func ollamaStandIn(t *testing.T) (address string, calls *[]string) {
	t.Helper()
	calls = new([]string)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		_ = json.NewDecoder(r.Body).Decode(&request) // a model file is no JSON
		_, _ = io.Copy(io.Discard, r.Body)
		*calls = append(*calls, fmt.Sprint(strings.Split(r.URL.Path, "/")[2], request.Messages))
		fmt.Fprintln(w, `{"version": "0.24.0", "message": {"content": "In a copper"}}`)
		fmt.Fprintln(w, `{"version": "0.24.0", "message": {"content": " kettle."}, "prompt_eval_count": 90, "prompt_eval_duration": 3000000000, "eval_count": 5}`)
	}))
	t.Cleanup(server.Close)
	return server.URL, calls
}

func TestBenchTimesEachWayOfAnsweringBesideAServer(t *testing.T) {
	newHome(t)
	folder, questions := evalFolder(t)
	server, calls := ollamaStandIn(t)
	out := t.TempDir()

	report := runJSON[bench.Report](t, 0, "bench", folder, "--questions", questions, "--model", testenv.ChatModel,
		"--read-ahead", "--against", server, "--repeats", "1", "--warm-ups", "0", "--out", out)[0]

	require.Len(t, report.Arms, 3)
	cold, ahead, rival := report.Arms[0], report.Arms[1], report.Arms[2]
	assert.Equal(t, 2, cold.Times["whole answer"].Count)
	assert.Less(t, ahead.Quality.UncachedTokens.Value, cold.Quality.UncachedTokens.Value)
	assert.Equal(t, "Ollama 0.24.0", rival.Name)
	assert.InDelta(t, 30, rival.Rates.Read, 1e-9)
	assert.InDelta(t, 1, rival.Quality.AnswerWordRecall.Value, 1e-9)
	assert.Regexp(t, `(?s)^version.*blobs.*create.*chat.*Be concise.*copper kettle.*delete`, strings.Join(*calls, " "))
	assert.Equal(t, 1, report.Classifier.Count)
	assert.Equal(t, []string{"CPU"}, report.Machine.Engine.Devices)
	assert.Greater(t, report.PeakMemoryBytes, uint64(300e6), "the worker is counted")
	assert.FileExists(t, filepath.Join(out, "bench.json"))
	assert.FileExists(t, filepath.Join(out, "bench.html"))
	assert.Empty(t, inCache(t, "eval"), "a kept reply has no time")
}

func TestBenchNamesAServerThatDoesNotAnswer(t *testing.T) {
	newHome(t)
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()

	got := run("bench", "--sample", "1", "--model", testenv.ChatModel, "--against", server.URL, "--out", t.TempDir())

	assert.Equal(t, 1, got.status)
	assert.Contains(t, got.stderr, "Ollama at "+server.URL+" did not answer (404 Not Found)")
}

func TestBenchTimesBatchesAndStores(t *testing.T) {
	newHome(t)
	out := t.TempDir()

	batching := runJSON[bench.Batching](t, 0, "bench", "batching", "--repeats", "1", "--arrivals", "2", "--model", testenv.ChatModel, "--out", out)[0]
	require.Len(t, batching.Decoding, 5)
	assert.Positive(t, batching.Decoding[4].PerSecond)
	assert.Equal(t, 2, batching.Queues[0].Latency.Count)

	scale := runJSON[bench.Scale](t, 0, "bench", "scale", "--passages", "600,300", "--out", out)[0]
	assert.Equal(t, []int{300, 600}, []int{scale.Sizes[0].Passages, scale.Sizes[1].Passages})
	assert.Equal(t, 2, run("bench", "scale", "--passages", "0").status)
}

func TestBenchTimesTheKernelAgainstTheStockCode(t *testing.T) {
	newHome(t)
	t.Setenv("STORYSHELF_HOME", t.TempDir()) // the stock code's state must not displace the one that other tests share
	report := runJSON[bench.Kernels](t, 0, "bench", "kernel", "--repeats", "1", "--model", testenv.ChatModel, "--out", t.TempDir())[0]

	require.Len(t, report.Sides, 2)
	assert.Equal(t, []string{"stock", report.Machine.Engine.Kernel}, []string{report.Sides[0].Kernel, report.Sides[1].Kernel})
	for _, side := range report.Sides {
		assert.Positive(t, min(side.Passages, side.Question, side.Writing))
	}
}
