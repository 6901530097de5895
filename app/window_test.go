//go:build window && linux

package app_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	storyshelf = "../build/bin/storyshelf"
	patience   = 2 * time.Minute

	sentence = "Marta hid the brass key inside a jar of honey."
	tale     = "# The Key\n\nThe lodger left on Monday. " + sentence + " Then she went to bed.\n"
)

// This uses the production binary as a person would: by mouse, keyboard and clipboard.
func TestTheWindowAnswersAQuestionAboutADroppedStory(t *testing.T) {
	models, err := filepath.Abs("../build/cache/models")
	require.NoError(t, err)
	require.FileExists(t, filepath.Join(models, "smollm2-360m", "int8.gguf"), "run `make test`")
	t.Setenv("STORYSHELF_MODELS", models)
	t.Setenv("STORYSHELF_HOME", t.TempDir())
	run(t, storyshelf, "setup", "--model", "smollm2-360m:int8")
	file := filepath.Join(t.TempDir(), "the key.md")
	require.NoError(t, os.WriteFile(file, []byte(tale), 0o600))

	startDisplay(t)
	app := start(t, exec.CommandContext(t.Context(), storyshelf))
	window := findWindow(t, "^Storyshelf$")
	source := showDragSource(t, file)

	// Nothing outside the page tells when it is listening, so a drop may need repeating.
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		drag(t, source, window)
		assert.Contains(c, run(t, storyshelf, "list", "--json"), `"The Key"`)
	}, patience, time.Second)

	run(t, "xdotool", "windowfocus", "--sync", window, "key", "ctrl+2", "sleep", "1")
	run(t, "xdotool", "type", "--delay", "40", "Where did Marta hide the brass key?")
	run(t, "xdotool", "key", "Return")

	// The copy is the answer, then the sentence that it cites.
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		run(t, "xdotool", "key", "ctrl+shift+c")
		copied, _ := exec.CommandContext(t.Context(), "xclip", "-out", "-selection", "clipboard").Output()
		assert.Regexp(c, `^.*honey.*\n\n“`+sentence+`” \(The Key\)`, string(copied))
	}, patience, time.Second)

	require.NoError(t, app.Process.Signal(os.Interrupt))
	require.NoError(t, app.Wait(), "the app shuts down cleanly")
}

func showDragSource(t *testing.T, file string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "dragsource")
	run(t, "sh", "-c", `cc -o "$0" testdata/dragsource.c $(pkg-config --cflags --libs gtk+-3.0)`, program)
	start(t, exec.CommandContext(t.Context(), program, file))
	source := findWindow(t, "^Drag source$")
	run(t, "xdotool", "windowmove", source, "0", "0", "windowraise", source)
	return source
}

func drag(t *testing.T, from, to string) {
	t.Helper()
	run(t, "xdotool", "mousemove", "--window", from, "50", "50", "mousedown", "1")
	// The two programs agree on a drop over several movements.
	for x := 100; x <= 700; x += 100 {
		run(t, "xdotool", "mousemove", "--window", to, strconv.Itoa(x), "300", "sleep", "0.1")
	}
	run(t, "xdotool", "mouseup", "1", "sleep", "1")
}
