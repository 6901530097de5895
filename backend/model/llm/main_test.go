package llm_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// pidFileVariable names the file in which each worker leaves its process id.
const pidFileVariable = "STORYSHELF_TEST_WORKER_PID"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == llm.WorkerArg {
		if path := os.Getenv(pidFileVariable); path != "" {
			_ = os.WriteFile(path, []byte(strconv.Itoa(os.Getpid())), 0o600)
		}
		os.Exit(worker.Main())
	}
	os.Exit(m.Run())
}

// watchWorkers returns a function that gives the id of the latest worker.
func watchWorkers(t *testing.T) func() int {
	t.Helper()
	path := filepath.Join(t.TempDir(), "pid")
	t.Setenv(pidFileVariable, path)
	return func() int {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		pid, err := strconv.Atoi(string(data))
		require.NoError(t, err)
		return pid
	}
}

// tiny returns options for a random-weight Qwen2 whose file the test may spoil.
func tiny(t *testing.T) llm.Options {
	t.Helper()
	path := filepath.Join(t.TempDir(), "tiny.gguf")
	require.NoError(t, gguf.Convert(t.Context(), tinymodel.Qwen2(t), path, nil))
	return llm.Options{LibDir: testenv.Native(t), ModelPath: path, StateDir: filepath.Join(t.TempDir(), "state"), Threads: 1}
}

// smol returns options for a model that makes sense, and is slow enough to interrupt.
func smol(t *testing.T) llm.Options {
	t.Helper()
	return llm.Options{LibDir: testenv.Native(t), ModelPath: testenv.ChatFile(t), Threads: 1}
}

func open(t *testing.T, options llm.Options) *llm.Client {
	t.Helper()
	client := llm.New(options)
	t.Cleanup(func() { require.NoError(t, client.Close()) })
	return client
}

func prompt(text string, maxTokens int) talk.Prompt {
	return talk.Prompt{Preamble: []talk.Message{{Role: talk.RoleSystem, Text: "Be brief."}}, Text: text, MaxTokens: maxTokens}
}

func keyQuestion() talk.Prompt {
	return prompt("Mira hid the key under a teapot. Where is the key?", 20)
}

func endlessQuestion() talk.Prompt { return prompt("Write a long story about a fox.", 3000) }

func ask(t *testing.T, client *llm.Client, prompt talk.Prompt) talk.Completion {
	t.Helper()
	completion, err := client.Generate(t.Context(), prompt, nil)
	require.NoError(t, err)
	require.NotEmpty(t, completion.Text)
	return completion
}

func requireExplained(t *testing.T, err error, code story.Code, advice string) {
	t.Helper()
	require.ErrorContains(t, err, advice)
	require.Equal(t, code, story.Explain(err).Code)
	require.NotContains(t, err.Error(), "\n")
	require.True(t, strings.HasSuffix(err.Error(), "."), err.Error())
}
