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
	app, window := openWindow(t)
	source := showDragSource(t, "the key.md", tale)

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
		assert.Regexp(c, `^.*honey.*\n\n“`+sentence+`” \(The Key\)`, clipboard(t))
	}, patience, time.Second)

	require.NoError(t, app.Process.Signal(os.Interrupt))
	require.NoError(t, app.Wait(), "the app shuts down cleanly")
}

func TestADropOnGenresStoresNothingUntilItIsAdded(t *testing.T) {
	_, window := openWindow(t)
	western, err := os.ReadFile("../backend/samples/stories/four-strands-of-wire.md")
	require.NoError(t, err)
	source := showDragSource(t, "wire.md", string(western))

	// The page's text, selected and copied, is all that can be seen of it from outside.
	shows := func(c *assert.CollectT, pattern string) bool {
		run(t, "xdotool", "windowfocus", "--sync", window, "key", "ctrl+a", "ctrl+c")
		return assert.Regexp(c, pattern, clipboard(t))
	}
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		run(t, "xdotool", "windowfocus", "--sync", window, "key", "ctrl+3")
		shows(c, "Find genres")
	}, patience, time.Second)

	drag(t, source, window)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		shows(c, `(?s)Four Strands of Wire.*?Western\s+>?\d+%`)
	}, patience, time.Second)
	assert.Empty(t, run(t, storyshelf, "list", "--json"))
}

func TestTheWindowTakesFilesFromASecondLaunchAndFromAWatchedFolder(t *testing.T) {
	_, window := openWindow(t)
	handed, watched := filepath.Join(t.TempDir(), "key.md"), t.TempDir()
	require.NoError(t, os.WriteFile(handed, []byte(tale), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(watched, "owl.txt"), []byte("An owl kept a goat."), 0o600))

	run(t, storyshelf, "open", handed)
	run(t, storyshelf, "watch", watched)

	require.EventuallyWithT(t, func(c *assert.CollectT) {
		listed := run(t, storyshelf, "list", "--json")
		assert.Regexp(c, `(?s)"Owl".*"The Key"`, listed)
		assert.NotContains(c, listed, "unindexed")
	}, patience, time.Second)
	assert.Equal(t, window, findWindow(t, "^Storyshelf$"))
}

func openWindow(t *testing.T) (app *exec.Cmd, window string) {
	t.Helper()
	models, err := filepath.Abs("../build/cache/models")
	require.NoError(t, err)
	require.FileExists(t, filepath.Join(models, "smollm2-360m", "int8.gguf"), "run `make test`")
	t.Setenv("STORYSHELF_MODELS", models)
	t.Setenv("STORYSHELF_HOME", t.TempDir())
	run(t, storyshelf, "setup", "--model", "smollm2-360m:int8")
	startDisplay(t)
	return start(t, exec.CommandContext(t.Context(), storyshelf)), findWindow(t, "^Storyshelf$")
}

func clipboard(t *testing.T) string {
	t.Helper()
	copied, _ := exec.CommandContext(t.Context(), "xclip", "-out", "-selection", "clipboard").Output() // fails while it is empty
	return string(copied)
}

func showDragSource(t *testing.T, name, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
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
