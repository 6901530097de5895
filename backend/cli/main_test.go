package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/cli"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// asCommand makes the test binary run the command after it, in a process that can be killed.
const asCommand = "as-command"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == asCommand {
		os.Exit(cli.Main(os.Args[2:], os.Stdout, os.Stderr, nil))
	}
	if len(os.Args) > 1 && os.Args[1] == llm.WorkerArg {
		os.Exit(worker.Main())
	}
	qdranttest.ServeIfAsked()
	os.Exit(m.Run())
}

// newHome gives the test an empty home with the real models, and a hub that
// has nothing to offer.
func newHome(t *testing.T) *hubtest.Hub {
	t.Helper()
	hub := hubtest.New(t)
	t.Setenv("HF_ENDPOINT", hub.URL)
	t.Setenv("STORYSHELF_HOME", testenv.Home(t))
	t.Setenv("STORYSHELF_MODELS", testenv.Models(t))
	t.Setenv("STORYSHELF_NATIVE", testenv.Native(t))
	return hub
}

type outcome struct {
	status         int
	stdout, stderr string
}

func run(args ...string) outcome {
	var stdout, stderr bytes.Buffer
	status := cli.Main(args, &stdout, &stderr, nil)
	return outcome{status, stdout.String(), stderr.String()}
}

// runJSON runs a command that must end with the given status, and decodes its lines.
func runJSON[T any](t *testing.T, status int, args ...string) []T {
	t.Helper()
	got := run(append(args, "--json")...)
	require.Equal(t, status, got.status, got.stderr)
	var values []T
	for line := range strings.Lines(got.stdout) {
		var value T
		require.NoError(t, json.Unmarshal([]byte(line), &value), line)
		values = append(values, value)
	}
	return values
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

const lighthouse = `# The Keeper’s Goat

## Spring

Naïma Voss kept the lighthouse on Skarn Rock. Her only companion was a goat named Turnip. Every evening she climbed the stairs and lit the lamp.

## Winter

In the great storm the lamp went out. Naïma hid the spare key inside a copper kettle, and rowed for help.
`

func addLighthouse(t *testing.T) {
	t.Helper()
	require.Zero(t, run("add", writeFile(t, "goat.md", lighthouse)).status)
}
