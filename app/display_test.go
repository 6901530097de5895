//go:build window && linux

package app_test

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const screenWidth, screenHeight = 1440, 900

// screen is the file that holds a display's pixels, at its end.
type screen string

// startDisplay gives the test a screen of its own, so that it never types into a real one.
func startDisplay(tb testing.TB) screen {
	tb.Helper()
	dir, size := tb.TempDir(), fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	xvfb := exec.CommandContext(tb.Context(), "Xvfb", "-displayfd", "1", "-noreset", "-fbdir", dir, "-screen", "0", size)
	out, err := xvfb.StdoutPipe()
	require.NoError(tb, err)
	start(tb, xvfb)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(tb, err)
	tb.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	tb.Setenv("GDK_BACKEND", "x11")
	return screen(filepath.Join(dir, "Xvfb_screen0"))
}

// awaitPage waits for the colour of the page's rail, which is drawn once the shelf is open, at the height of the screen's middle.
func (s screen) awaitPage(tb testing.TB) {
	tb.Helper()
	rail := []byte{0xdc, 0xea, 0xf1} // blue first
	pixels, err := os.Open(string(s))
	require.NoError(tb, err)
	defer pixels.Close()
	require.Eventually(tb, func() bool {
		line := make([]byte, 4*screenWidth)
		_, _ = pixels.Seek(-int64(len(line)*screenHeight/2), io.SeekEnd) // a failure shows no page
		_, _ = io.ReadFull(pixels, line)
		for pixel := range slices.Chunk(line, 4) {
			if bytes.HasPrefix(pixel, rail) {
				return true
			}
		}
		return false
	}, patience, 5*time.Millisecond)
}

func findWindow(tb testing.TB, title string) string {
	tb.Helper()
	return run(tb, "xdotool", "search", "--sync", "--onlyvisible", "--limit", "1", "--name", title)
}

// start runs a program until the test ends.
func start(tb testing.TB, cmd *exec.Cmd) *exec.Cmd {
	tb.Helper()
	cmd.Stderr = tb.Output()
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	require.NoError(tb, cmd.Start())
	tb.Cleanup(func() { _ = cmd.Wait() })
	return cmd
}

func run(tb testing.TB, program string, args ...string) string {
	tb.Helper()
	ctx, cancel := context.WithTimeout(tb.Context(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = tb.Output()
	out, err := cmd.Output()
	require.NoError(tb, err, cmd.String())
	return strings.TrimSpace(string(out))
}
