package cli_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/shelf"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

func set(t *testing.T, key, value string) outcome {
	t.Helper()
	got := run("config", "set", key, value)
	require.Zero(t, got.status, got.stderr)
	return got
}

func TestSettingsAreCheckedKeptAndRestored(t *testing.T) {
	newHome(t)
	assert.Equal(t, "dark\n", set(t, "Theme", "DARK").stdout)
	assert.Contains(t, run("config", "set", "context-size", "12").stderr, "from 2048 to 32768")
	assert.Contains(t, run("config", "set", "colour", "red").stderr, "no setting called")
	assert.Equal(t, "dark\n", run("config", "get", "theme").stdout)
	assert.Equal(t, "system\n", set(t, "theme", "").stdout)

	set(t, "qdrant_api_key", "open sesame")
	assert.NotContains(t, run("config").stdout+run("config", "get", "--json").stdout, "sesame")
}

func TestAThoroughAnswerRestsOnMoreText(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", saltTax).status)
	batch := writeFile(t, "q.jsonl", `{"question": "Why was the salt tax raised?"}`)
	quick := run("search", "--batch", batch).stdout
	set(t, "evidence", "thorough")
	assert.Greater(t, len(run("search", "--batch", batch).stdout), len(quick)*3/2)
}

func TestTheDataMovesWholeAndOnlyWhileNothingHasItOpen(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	home, elsewhere := os.Getenv("STORYSHELF_HOME"), filepath.Join(t.TempDir(), "Zoë's disk")
	want := run("search", "the spare key", "--json")

	window, err := shelf.Open(t.Context(), shelf.Options{})
	require.NoError(t, err)
	assert.Contains(t, run("config", "set", "data_folder", elsewhere).stderr, "has the library open")
	require.NoError(t, window.Close())

	t.Setenv("STORYSHELF_MODELS", "")
	require.NoError(t, os.Rename(testenv.OwnModels(t), filepath.Join(home, "models")))
	taken := t.TempDir()
	require.NoError(t, os.CopyFS(taken, fstest.MapFS{"models/ship.stl": {}}))
	assert.Contains(t, run("config", "set", "data_folder", taken).stderr, "holds other things")
	set(t, "data_folder", elsewhere)
	assert.NoFileExists(t, filepath.Join(home, "library.db"))
	assert.NoDirExists(t, filepath.Join(home, "models"))
	assert.Equal(t, want, run("search", "the spare key", "--json"))

	require.NoError(t, os.Rename(elsewhere, elsewhere+" unplugged"))
	assert.Contains(t, run("list").stderr, "connect its disk")
	assert.Contains(t, run("config", "set", "data_folder", "").stderr, "connect its disk")
	require.NoError(t, os.Rename(elsewhere+" unplugged", elsewhere))
	set(t, "data_folder", "")
	assert.Equal(t, want, run("search", "the spare key", "--json"))
}

func TestACommandSaysWhenQdrantIsAwayAndDoctorNamesTheStore(t *testing.T) {
	newHome(t)
	server := qdranttest.NewServer(t)
	set(t, "qdrant_url", server.URL)
	set(t, "qdrant_api_key", server.APIKey)
	set(t, "qdrant_ca_file", server.CAFile)
	set(t, "store", "server")
	addLighthouse(t)
	assert.Regexp(t, `ok +vector store +Qdrant \S+ at 127.0.0.1`, run("doctor", "--sample", "1").stdout)
	want := run("search", "the spare key")
	assert.Empty(t, want.stderr)

	server.Stop()
	got := run("search", "the spare key")
	assert.Equal(t, want.stdout, got.stdout)
	assert.Zero(t, got.status)
	assert.Contains(t, got.stderr, "cannot be reached. The built-in store is answering meanwhile.")
}

func TestNoQdrantOrWorkerOutlivesAKill(t *testing.T) {
	newHome(t)
	set(t, "qdrant_binary", qdranttest.Binary(t))
	addLighthouse(t)
	batch := writeFile(t, "q.jsonl", strings.Repeat(`{"question": "Who kept the lighthouse?"}`+"\n", 1000))
	app := exec.CommandContext(t.Context(), os.Args[0], asCommand, "ask", "--batch", batch, "--json", "--model", testenv.ChatModel)
	answers, err := app.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, app.Start())
	_, err = bufio.NewReader(answers).ReadString('\n')
	require.NoError(t, err)
	children, err := (&process.Process{Pid: int32(app.Process.Pid)}).Children()
	require.NoError(t, err)
	require.Len(t, children, 2)

	require.NoError(t, app.Process.Kill())
	require.Error(t, app.Wait())
	alive := func(p *process.Process) bool {
		status, err := p.Status()
		return err == nil && !slices.Contains(status, process.Zombie)
	}
	assert.Eventually(t, func() bool { return !slices.ContainsFunc(children, alive) }, time.Minute, 10*time.Millisecond)
}

func TestATildeThatNoShellExpandedIsTheHomeFolder(t *testing.T) {
	newHome(t)
	home := t.TempDir()
	t.Setenv("HOME", home)
	set(t, "qdrant_ca_file", "~/ca.pem")
	assert.Equal(t, filepath.Join(home, "ca.pem")+"\n", run("config", "get", "qdrant_ca_file").stdout)
	assert.Contains(t, run("models", "add", "~/absent.gguf").stderr, filepath.Join(home, "absent.gguf"))
}
