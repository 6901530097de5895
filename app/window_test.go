//go:build window && linux

package app_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"net/http/httptest"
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
	newHome(t)
	installModels(t)
	app, window := startDisplay(t).openOffline(t)
	source := showDragSource(t, writeFile(t, "the key.md", tale))

	drag(t, source, window)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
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
	assert.NoError(t, filepath.WalkDir(os.Getenv("XDG_DATA_HOME"), holdsNoStory(t)))
	assert.NoError(t, filepath.WalkDir(os.Getenv("XDG_CACHE_HOME"), holdsNoStory(t)))
}

func TestADropOnGenresStoresNothingUntilItIsAdded(t *testing.T) {
	newHome(t)
	installEncoders(t)
	_, window := startDisplay(t).openWindow(t)
	western, err := os.ReadFile("../backend/samples/stories/four-strands-of-wire.md")
	require.NoError(t, err)
	source := showDragSource(t, writeFile(t, "wire.md", string(western)))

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
	newHome(t)
	installEncoders(t)
	_, window := startDisplay(t).openWindow(t)
	handed, watched := writeFile(t, "key.md", tale), filepath.Dir(writeFile(t, "owl.txt", "An owl kept a goat."))

	run(t, storyshelf, "open", handed)
	run(t, storyshelf, "watch", watched)

	require.EventuallyWithT(t, func(c *assert.CollectT) {
		listed := run(t, storyshelf, "list", "--json")
		assert.Regexp(c, `(?s)"Owl".*"The Key"`, listed)
		assert.NotContains(c, listed, "unindexed")
	}, patience, time.Second)
	assert.Equal(t, window, findWindow(t, "^Storyshelf$"))
}

func TestADroppedLinkIsNotFollowed(t *testing.T) {
	newHome(t)
	site := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the window asked for %s", r.URL)
	}))
	defer site.Close()
	_, window := startDisplay(t).openWindow(t)

	drag(t, showDragSource(t, site.URL), window)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		run(t, "xdotool", "windowfocus", "--sync", window, "key", "ctrl+a", "ctrl+c")
		assert.Contains(c, clipboard(t), "Put a story on your shelf")
	}, patience, time.Second)
}

func TestTheMenuQuitsAndTheWindowComesBackWhereItWas(t *testing.T) {
	home, screen := newHome(t), startDisplay(t)
	app, window := screen.openWindow(t)
	run(t, "xdotool", "windowsize", "--sync", window, "1000", "700", "windowmove", "--sync", window, "30", "40")
	run(t, "xdotool", "key", "ctrl+q")
	require.NoError(t, app.Wait())
	place, err := os.Stat(filepath.Join(home, "window.json"))
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), place.Mode())
	webKits, err := os.Stat(filepath.Join(os.Getenv("XDG_DATA_HOME"), "storyshelf"))
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o700), webKits.Mode().Perm())

	_, window = screen.openWindow(t)
	assert.Regexp(t, `Position: 30,40 .*\s+Geometry: 1000x700`, run(t, "xdotool", "getwindowgeometry", window))
}

// holdsNoStory looks for a word of the tale, as UTF-8 and as the UTF-16 that WebKit also writes.
func holdsNoStory(t *testing.T) fs.WalkDirFunc {
	t.Helper()
	return func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(path)
		assert.False(t, bytes.Contains(bytes.ReplaceAll(data, []byte{0}, nil), []byte("Marta")), path)
		return err
	}
}

// newHome keeps the app, and the web view's own files, out of the user's folders.
func newHome(tb testing.TB) (home string) {
	tb.Helper()
	home = tb.TempDir()
	tb.Setenv("STORYSHELF_HOME", home)
	tb.Setenv("XDG_DATA_HOME", tb.TempDir())
	tb.Setenv("XDG_CACHE_HOME", tb.TempDir())
	return home
}

// installEncoders leaves no chat model chosen, so that none is loaded.
func installEncoders(tb testing.TB) {
	tb.Helper()
	models, err := filepath.Abs("../build/cache/models")
	require.NoError(tb, err)
	require.FileExists(tb, filepath.Join(models, "smollm2-360m", "int8.gguf"), "run `make test`")
	tb.Setenv("STORYSHELF_MODELS", models)
}

func installModels(tb testing.TB) {
	tb.Helper()
	installEncoders(tb)
	run(tb, storyshelf, "config", "set", "model", "smollm2-360m:int8")
}

// openWindow returns when the page is drawn, and has the keyboard.
func (s screen) openWindow(tb testing.TB) (app *exec.Cmd, window string) {
	tb.Helper()
	return s.launch(tb, exec.CommandContext(tb.Context(), storyshelf))
}

// openOffline gives the window a network namespace of its own, in which not even loopback is up.
func (s screen) openOffline(tb testing.TB) (app *exec.Cmd, window string) {
	tb.Helper()
	return s.launch(tb, exec.CommandContext(tb.Context(), "unshare", "--map-current-user", "--net", storyshelf))
}

func (s screen) launch(tb testing.TB, cmd *exec.Cmd) (app *exec.Cmd, window string) {
	tb.Helper()
	app = start(tb, cmd)
	s.awaitPage(tb)
	window = findWindow(tb, "^Storyshelf$")
	run(tb, "xdotool", "windowfocus", "--sync", window)
	return app, window
}

func clipboard(t *testing.T) string {
	t.Helper()
	copied, _ := exec.CommandContext(t.Context(), "xclip", "-out", "-selection", "clipboard").Output() // fails while it is empty
	return string(copied)
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func showDragSource(t *testing.T, fileOrLink string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "dragsource")
	run(t, "sh", "-c", `cc -o "$0" testdata/dragsource.c $(pkg-config --cflags --libs gtk+-3.0)`, program)
	start(t, exec.CommandContext(t.Context(), program, fileOrLink))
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
