//go:build window && linux

package app_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"
)

// BenchmarkLaunch times the program from its start until the library is on the screen, with the models loading behind it.
func BenchmarkLaunch(b *testing.B) {
	screen := furnish(b)
	for b.Loop() {
		app := start(b, exec.CommandContext(b.Context(), storyshelf))
		screen.awaitPage(b)
		b.StopTimer()
		require.NoError(b, app.Process.Signal(os.Interrupt))
		require.NoError(b, app.Wait())
		time.Sleep(time.Second) // for WebKit's processes to end, and the window to go
		b.StartTimer()
	}
}

// BenchmarkIdle gives the share of one core that the app, WebKit and the worker take together, with the models loaded.
func BenchmarkIdle(b *testing.B) {
	const watch = 30 * time.Second
	app, _ := furnish(b).openWindow(b)
	require.Eventually(b, func() bool {
		read, _ := os.ReadDir(filepath.Join(os.Getenv("STORYSHELF_HOME"), "cache", "prompts"))
		return len(read) > 0
	}, patience, time.Second, "the chat model reads its instructions")

	// The chat has a caret, which must not blink.
	for _, view := range []struct{ name, keys string }{{"library", "ctrl+1"}, {"chat", "ctrl+2"}} {
		run(b, "xdotool", "key", view.keys, "sleep", "15")
		b.Run(view.name, func(b *testing.B) {
			root := &process.Process{Pid: int32(app.Process.Pid)}
			before := cpuSeconds(b, root)
			for b.Loop() {
				time.Sleep(watch)
			}
			b.ReportMetric(100*(cpuSeconds(b, root)-before)/b.Elapsed().Seconds(), "%cpu")
		})
	}
}

// furnish makes a home with the samples, and a screen.
func furnish(b *testing.B) screen {
	b.Helper()
	newHome(b)
	installModels(b)
	run(b, storyshelf, "add", "--samples")
	return startDisplay(b)
}

func cpuSeconds(b *testing.B, p *process.Process) float64 {
	b.Helper()
	times, err := p.Times()
	require.NoError(b, err)
	children, err := p.Children()
	require.NoError(b, err)
	seconds := times.User + times.System
	for _, child := range children {
		seconds += cpuSeconds(b, child)
	}
	return seconds
}
