package cli_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

type queueLine struct {
	story.Queue
	Failures []story.Failure
}

func TestLabelsAndRowIdsScopeCommands(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	table := writeFile(t, "entries.csv", "Title;ID;Genre;Text\nOwl;457580;Fable;An owl kept a goat in a barn.\nEel;2;;An eel kept a goat in a pond.")
	require.Len(t, runJSON[story.Addition](t, 0, "add", table), 2)

	assert.Equal(t, "Owl: shortlist\n", run("label", "457,580", "shortlist").stdout)
	assert.Equal(t, "It is now called Barn Owl.\n", run("rename", "457580", "Barn Owl").stdout)
	found := runJSON[story.Passage](t, 0, "search", "Who kept a goat?", "--label", "SHORTLIST", "--genre", "fable")
	require.Len(t, found, 1)
	assert.Equal(t, "Barn Owl", found[0].Title)
	assert.Regexp(t, `^.*\n\w+,Barn Owl,,fable,file,false,shortlist,.*\n$`, run("genres", "export", "-", "--label", "shortlist").stdout)

	assert.Equal(t, "Barn Owl: no labels\n", run("label", "barn owl", "Shortlist", "--remove").stdout)
	assert.Empty(t, runJSON[story.Passage](t, 0, "search", "goat", "--label", "shortlist"))
	assert.Contains(t, run("label", "Eel", " ").stderr, "A label has from 1 to 60 characters")
}

func TestANewDraftReplacesTheOldOnRequest(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	draft := runJSON[story.Addition](t, 0, "add", writeFile(t, "v7.md", lighthouse+"\nThe goat swam after her.\n"))[0]
	require.NotEmpty(t, draft.DraftOf)

	assert.Equal(t, draft.DraftOf, runJSON[story.Story](t, 0, "draft", "replace", draft.ID)[0].ID)
	best := runJSON[story.Passage](t, 0, "search", "Who swam?")[0]
	assert.Equal(t, draft.DraftOf, best.StoryID)
	assert.Contains(t, best.Text, "swam")
	assert.Contains(t, run("draft", "replace", draft.DraftOf).stderr, "nothing to replace")
}

func TestAKilledImportIsFinishedWithNoStoryHalfThere(t *testing.T) {
	newHome(t)
	const files = 40
	folder, texts := t.TempDir(), map[string]string{}
	for i := range files {
		path := filepath.Join(folder, fmt.Sprintf("%02d.txt", i))
		texts[path] = strings.TrimSpace(strings.Repeat(fmt.Sprintf("Sailor %d hauled net %[1]d at dawn %[1]d. ", i), 10))
		require.NoError(t, os.WriteFile(path, []byte(texts[path]), 0o600))
	}
	require.NoError(t, os.WriteFile(filepath.Join(folder, "empty.txt"), nil, 0o600))
	adding := exec.CommandContext(t.Context(), os.Args[0], asCommand, "add", folder)
	output, err := adding.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, adding.Start())
	require.True(t, bufio.NewScanner(output).Scan())
	require.NoError(t, adding.Process.Kill())
	require.Error(t, adding.Wait())
	require.NotZero(t, runJSON[queueLine](t, 0, "queue")[0].Queue)

	after := runJSON[queueLine](t, 0, "queue", "resume")[0]
	assert.Zero(t, after.Queue)
	assert.Len(t, after.Failures, 1)
	listed := runJSON[story.Story](t, 0, "list", "--label", filepath.Base(folder))
	require.Len(t, listed, files)
	for _, s := range listed {
		assert.Equal(t, texts[s.Path], runJSON[story.Document](t, 0, "show", s.ID)[0].Text)
	}
}

func TestFoldersAreWatchedAndUnwatched(t *testing.T) {
	newHome(t)
	folder := t.TempDir()
	assert.Equal(t, folder+"\n", run("watch", folder).stdout)
	require.NoError(t, os.Remove(folder))
	assert.Equal(t, folder+" (missing)\n", run("watch").stdout)
	assert.Contains(t, run("watch", folder).stderr, "is not a folder")
	assert.Empty(t, runJSON[story.WatchedFolder](t, 0, "unwatch", folder))
	assert.Contains(t, run("unwatch", folder).stderr, "is not being watched")
}
