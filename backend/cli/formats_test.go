package cli_test

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// Format versions of the library. testdata/formats/README.md says what the fixtures hold.
const (
	firstReleased = 5
	withHistory   = 6
)

func TestALibraryOfEachFormatVersionOpensWhole(t *testing.T) {
	for version := presentFormat(t); version >= firstReleased; version-- {
		t.Run(fmt.Sprint(version), func(t *testing.T) {
			newHome(t)
			home, err := zip.OpenReader(fmt.Sprintf("testdata/formats/library-%d.zip", version))
			require.NoError(t, err, "a new format version needs a fixture")
			defer home.Close()
			require.NoError(t, os.CopyFS(os.Getenv("STORYSHELF_HOME"), home))

			requireFixture(t, version)
			assert.Equal(t, "dark", runJSON[map[string]string](t, 0, "config", "get", "theme")[0]["value"])
		})
	}
}

func TestAnOldExportIsTakenBackAndExportedAgain(t *testing.T) {
	for path, version := range map[string]int{"testdata/formats/export-1.zip": firstReleased, "testdata/formats/export-2.zip": withHistory} {
		for range 2 {
			newHome(t)
			require.Len(t, runJSON[story.Addition](t, 0, "add", path), 2)
			requireFixture(t, version)

			path = filepath.Join(t.TempDir(), "shelf.zip")
			assert.Equal(t, []story.Exported{{Path: path, Stories: 2, Chats: 1}}, runJSON[story.Exported](t, 0, "export", path))
		}
		assert.Contains(t, run("export", path).stderr, "is there already")
		assert.Zero(t, run("export", path, "--force").status)
	}
}

func requireFixture(t *testing.T, version int) {
	t.Helper()
	require.Len(t, runJSON[story.Story](t, 0, "list"), 2)
	doc := runJSON[story.Document](t, 0, "show", "Turnip")[0]
	require.Len(t, doc.Chapters, 2)
	assert.Zero(t, doc.Unindexed)
	assert.Contains(t, runJSON[story.Passage](t, 0, "search", "a cooking vessel as a hiding place", "--allow-spoilers")[0].Of(doc.Text), "copper kettle")
	assert.Equal(t, []string{"humour"}, doc.Genres)
	assert.Contains(t, run("genres").stdout, "sea tale")
	assert.Equal(t, []string{"Year 5"}, doc.Labels)
	listed := runJSON[story.Chat](t, 0, "chats", "list")[0]
	cited := runJSON[story.Chat](t, 0, "chats", "show", listed.ID, "--allow-spoilers")[0].Turns[0].Answer.Citations[0]
	assert.Equal(t, []string{doc.ID, cited.Text}, []string{cited.StoryID, cited.Of(doc.Text)})
	versions := runJSON[story.Version](t, 0, "history", "Turnip")
	if version < withHistory {
		assert.Len(t, versions, 1)
		assert.Equal(t, story.Unread, doc.State)
		assert.Len(t, runJSON[story.Chat](t, 0, "chats", "list", "kettle"), 1)
		return
	}
	require.Len(t, versions, 3)
	assert.Contains(t, runJSON[story.Document](t, 0, "show", "Turnip", "--at", "2")[0].Text, "Turnip ate the key")
	assert.Equal(t, []any{1, "N. Voss", story.Reading, true}, []any{doc.SpoilerLimit, doc.Author, doc.State, doc.StateMarked})
}

// presentFormat returns a new library's user_version, from its place in SQLite's header.
func presentFormat(t *testing.T) int {
	t.Helper()
	newHome(t)
	require.Zero(t, run("list").status)
	file, err := os.ReadFile(filepath.Join(os.Getenv("STORYSHELF_HOME"), "library.db"))
	require.NoError(t, err)
	version := int(binary.BigEndian.Uint32(file[60:]))
	require.GreaterOrEqual(t, version, firstReleased)
	return version
}
