//go:build window && linux

package app_test

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// startDisplay gives the test a screen of its own, so that it never types into a real one.
func startDisplay(t *testing.T) {
	t.Helper()
	xvfb := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1440x900x24")
	out, err := xvfb.StdoutPipe()
	require.NoError(t, err)
	start(t, xvfb)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	t.Setenv("GDK_BACKEND", "x11")
}

func findWindow(t *testing.T, title string) string {
	t.Helper()
	return run(t, "xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--name", title)
}

// start runs a program until the test ends.
func start(t *testing.T, cmd *exec.Cmd) *exec.Cmd {
	t.Helper()
	cmd.Stderr = t.Output()
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return cmd
}

func run(t *testing.T, program string, args ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	require.NoError(t, err, cmd.String())
	return strings.TrimSpace(string(out))
}
