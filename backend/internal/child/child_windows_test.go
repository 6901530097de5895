package child_test

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/child"
)

// TestMain lets this program play a server that ends on Ctrl-C, or the parent of one.
// Either prints the server's id when it is ready.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "server":
		interrupted := make(chan os.Signal, 1)
		signal.Notify(interrupted, os.Interrupt)
		fmt.Println(os.Getpid())
		<-interrupted
		os.Exit(7)
	case "parent":
		server, err := child.Start(exec.Command(os.Args[0], "server"))
		if err != nil {
			panic(err)
		}
		var pid int
		_, _ = fmt.Fscan(server.Stdout, &pid)
		fmt.Println(pid)
		<-server.Exited()
	default:
		m.Run()
	}
}

func startServer(t *testing.T) *child.Process {
	t.Helper()
	server, err := child.Start(exec.CommandContext(t.Context(), os.Args[0], "server"))
	require.NoError(t, err)
	_, err = fmt.Fscan(server.Stdout, new(int))
	require.NoError(t, err)
	return server
}

func TestAnInterruptedChildEndsByItself(t *testing.T) {
	assert.Equal(t, "exit status 7", startServer(t).Interrupt(10*time.Second).Status)
}

func TestStopKillsARunningChild(t *testing.T) {
	assert.Equal(t, "exit status 1", startServer(t).Stop().Status)
}

func TestAChildDiesWithItsParent(t *testing.T) {
	parent := exec.CommandContext(t.Context(), os.Args[0], "parent")
	output, err := parent.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, parent.Start())
	var pid int
	_, err = fmt.Fscan(output, &pid)
	require.NoError(t, err)
	server, err := os.FindProcess(pid)
	require.NoError(t, err)

	require.NoError(t, parent.Process.Kill())
	state, err := server.Wait()
	require.NoError(t, err)
	assert.True(t, state.Exited())
}
