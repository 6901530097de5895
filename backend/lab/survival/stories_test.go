//go:build linux

package survival

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"
)

const (
	question = "Where did the keeper hide the spare key?"
	// secret is a word of the stories that no title, question or file name has.
	secret = "Zanzibrook"
)

// ownStories are short, as the tiny chat model takes a token for each letter.
func ownStories(t *testing.T) string {
	t.Helper()
	return writeFolder(t, map[string]string{
		"goat.md": `# The Goat

## Spring

Naïma Voss was the keeper of the lighthouse at Zanzibrook. Her only companion was a goat named Turnip. Every evening she climbed the stairs and lit the lamp.

## Winter

In the great storm the lamp went out. The keeper hid the spare key inside a copper kettle, and rowed to Zanzibrook for help.`,
		"loaves.md": "# The Loaves\n\nBram kneaded the dough before dawn, and wept when the loaves came burnt from the oven. Nobody in Zanzibrook would buy them, so he fed them to the gulls.",
		"comet.md":  "# The Comet\n\nThe ship had slept for ninety years when the comet woke it. Cleo checked the reactor, counted the frozen crew, and set a course for the third planet.",
	})
}

// moreStories returns a folder of stories that are quick to index and unlike each other.
func moreStories(t *testing.T, count int) string {
	t.Helper()
	files := map[string]string{}
	for i := range count {
		files[fmt.Sprintf("sailor %02d.txt", i)] = fmt.Sprintf("Sailor %d hauled net %[1]d at dawn %[1]d, and sold fish %[1]d in port %[1]d.", i)
	}
	return writeFolder(t, files)
}

// lesson returns a file with examples of two genres.
func lesson(t *testing.T) string {
	t.Helper()
	table := "genre,text\n"
	for _, name := range []string{"Ada", "Bram", "Cleo"} {
		table += fmt.Sprintf("sea story,%s took the helm as the waves swept the deck off %s.\n", name, secret)
		table += fmt.Sprintf("kitchen story,%s stirred the soup and salted the stew.\n", name)
	}
	return filepath.Join(writeFolder(t, map[string]string{"mine.csv": table}), "mine.csv")
}

func writeFolder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "tales")
	require.NoError(t, os.Mkdir(dir, 0o700))
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func writeEPUB(t *testing.T, path, chapter string) {
	t.Helper()
	file := ok(os.Create(path))(t)
	defer file.Close()
	book := zip.NewWriter(file)
	require.NoError(t, book.AddFS(fstest.MapFS{
		"mimetype":               {Data: []byte("application/epub+zip")},
		"META-INF/container.xml": {Data: []byte(`<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>`)},
		"book.opf": {Data: []byte(`<package><manifest><item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest>
			<spine><itemref idref="one"/></spine></package>`)},
		"one.xhtml": {Data: []byte(chapter)},
	}))
	require.NoError(t, book.Close())
}
