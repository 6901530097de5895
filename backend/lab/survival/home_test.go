//go:build linux

package survival

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// home is a user's home folder, and the way to run commands as that user.
type home struct {
	t         *testing.T
	dir, temp string
	// env is all of the environment, so no proxy or setting of the tester's gets in.
	env        []string
	attributes *syscall.SysProcAttr
}

func emptyHome(t *testing.T, parent string) *home {
	t.Helper()
	testenv.SkipIfShort(t)
	dir, temp := filepath.Join(parent, "Zoë's home"), t.TempDir()
	require.NoError(t, os.MkdirAll(dir, 0o755))
	return &home{t: t, dir: dir, temp: temp, env: []string{
		"HOME=" + dir, "TMPDIR=" + temp, "STORYSHELF_NATIVE=" + testenv.Native(t),
		"HF_ENDPOINT=none", // refused as no address, until a test gives a hub of its own
	}}
}

func (h *home) setenv(name, value string) { h.env = append(h.env, name+"="+value) }

func (h *home) data(elem ...string) string {
	return filepath.Join(h.dir, ".local", "share", "storyshelf", filepath.Join(elem...))
}

func (h *home) cache() string   { return filepath.Join(h.dir, ".cache", "storyshelf") }
func (h *home) library() string { return h.data("library.db") }

func (h *home) command(args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(h.t, err)
	cmd := exec.CommandContext(h.t.Context(), self, append([]string{asCommand}, args...)...)
	cmd.Env, cmd.SysProcAttr = h.env, h.attributes
	return cmd
}

type outcome struct {
	status         int
	stdout, stderr string
}

// start begins a command, and returns it with the way to wait for it.
func (h *home) start(args ...string) (process *os.Process, wait func() outcome) {
	h.t.Helper()
	var stdout, stderr strings.Builder
	cmd := h.command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	require.NoError(h.t, cmd.Start())
	return cmd.Process, func() outcome {
		_ = cmd.Wait() // the status tells
		return outcome{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	}
}

func (h *home) try(args ...string) outcome {
	h.t.Helper()
	_, wait := h.start(args...)
	return wait()
}

// run runs a command that must succeed.
func (h *home) run(args ...string) outcome {
	h.t.Helper()
	got := h.try(args...)
	require.Zero(h.t, got.status, "%q: %s", args, got.stderr)
	return got
}

// refuses runs a command that must fail, for a reason that matches a pattern.
func (h *home) refuses(reason string, args ...string) {
	h.t.Helper()
	got := h.try(args...)
	require.Equal(h.t, 1, got.status, "%q: %s", args, got.stderr)
	require.Regexp(h.t, reason, got.stderr, "%q", args)
}

// lines runs a command that must succeed, and decodes its JSON.
func lines[T any](h *home, args ...string) (values []T) {
	h.t.Helper()
	for line := range strings.Lines(h.run(append(args, "--json")...).stdout) {
		var value T
		require.NoError(h.t, json.Unmarshal([]byte(line), &value), line)
		values = append(values, value)
	}
	return values
}

// answer asks a question that needs the passages and the chat model.
func (h *home) answer() story.Answer {
	h.t.Helper()
	answer := lines[story.Answer](h, "ask", question)[0]
	require.Positive(h.t, answer.PromptTokens)
	return answer
}

// found returns the texts of the passages that are found by a query's words and by its meaning.
func (h *home) found() (texts []string) {
	h.t.Helper()
	for _, passage := range lines[story.Passage](h, "search", question) {
		texts = append(texts, passage.Text)
	}
	require.NotEmpty(h.t, texts)
	return texts
}
