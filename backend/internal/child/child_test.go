//go:build unix

package child_test

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/child"
)

func shell(t *testing.T, script string) *child.Process {
	t.Helper()
	process, err := child.Start(exec.CommandContext(t.Context(), "sh", "-c", script))
	require.NoError(t, err)
	t.Cleanup(func() { process.Stop() })
	return process
}

func TestCrashIsExplainedByTheEndOfTheErrorOutput(t *testing.T) {
	process := shell(t, `read word; echo "$word"; seq 10000 >&2; echo out of memory >&2; exit 3`)
	fmt.Fprintln(process.Stdin, "last words")

	output, err := io.ReadAll(process.Stdout)
	require.NoError(t, err)
	exit := process.Stop()

	assert.Equal(t, "last words\n", string(output))
	assert.Equal(t, "exit status 3", exit.Status)
	assert.True(t, strings.HasSuffix(exit.Output, "10000\nout of memory"), exit.Output)
	assert.LessOrEqual(t, len(exit.Output), 2048)
}

func TestStopKillsARunningChild(t *testing.T) {
	process := shell(t, "read never")

	assert.Equal(t, "signal: killed", process.Stop().Status)
	assert.Equal(t, "signal: killed", process.Stop().Status)
}

func TestAnInterruptedChildEndsByItself(t *testing.T) {
	process := shell(t, "trap 'exit 7' INT; echo ready; read never")
	_, err := bufio.NewReader(process.Stdout).ReadString('\n')
	require.NoError(t, err)
	assert.Equal(t, "exit status 7", process.Interrupt(time.Minute).Status)
}

func TestChildIsOutOfReachOfTheTerminalsCtrlC(t *testing.T) {
	var pid int
	_, err := fmt.Fscan(shell(t, "echo $$; read never").Stdout, &pid)
	require.NoError(t, err)

	group, err := syscall.Getpgid(pid)
	require.NoError(t, err)
	assert.NotEqual(t, syscall.Getpgrp(), group)
}

func TestMissingProgramIsAnError(t *testing.T) {
	_, err := child.Start(exec.CommandContext(t.Context(), "no-such-program"))
	require.ErrorIs(t, err, exec.ErrNotFound)
}

func TestStoppingAScriptStopsWhatItRuns(t *testing.T) {
	process, err := child.Start(exec.CommandContext(t.Context(), "sh", "-c", "sleep 3600 & echo started; wait"))
	require.NoError(t, err)
	_, err = bufio.NewReader(process.Stdout).ReadString('\n')
	require.NoError(t, err)
	assert.Equal(t, "signal: killed", process.Stop().Status)
}
