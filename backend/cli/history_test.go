package cli_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAnEarlierTextIsListedShownAndRestored(t *testing.T) {
	newHome(t)
	path := writeFile(t, "goat.md", lighthouse)
	id := runJSON[story.Addition](t, 0, "add", path)[0].ID
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(lighthouse, "copper kettle", "boot", 1)), 0o600))
	require.Zero(t, run("add", path).status)

	assert.Contains(t, runJSON[story.Document](t, 0, "show", id, "--at", "1")[0].Text, "copper kettle")
	restored := runJSON[story.Story](t, 0, "restore", id, "1")[0]
	assert.Equal(t, []int{3, 0}, []int{restored.Version, restored.Unindexed})
	assert.Contains(t, runJSON[story.Passage](t, 0, "search", "Where is the spare key?")[0].Text, "copper kettle")
	assert.Contains(t, run("show", id, "--at", "2").stdout, "boot")

	versions := runJSON[story.Version](t, 0, "history", id)
	require.Len(t, versions, 3)
	_, err := time.Parse(time.RFC3339, versions[2].SavedAt)
	require.NoError(t, err)
	assert.Equal(t, []any{path, restored.Words, true}, []any{versions[2].Path, versions[2].Words, versions[2].Current})
	assert.Regexp(t, `3 \(current\) .* restore`, run("history", id).stdout)
	assert.Contains(t, run("show", id, "--at", "0").stderr, "has no version 0")
	assert.Equal(t, []int{1, 2}, []int{run("restore", id, "9").status, run("restore", id, "last").status})
}

func TestAReplaceIsUndone(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	draft := runJSON[story.Addition](t, 0, "add", writeFile(t, "v7.md", lighthouse+"\nThe goat swam after her.\n"))[0]
	before := run("list", "--json").stdout
	require.Zero(t, run("draft", "replace", draft.ID).status)

	assert.Len(t, runJSON[story.Story](t, 0, "draft", "undo", draft.DraftOf), 2)
	assert.Equal(t, before, run("list", "--json").stdout)
}

func TestTypedNamesAreTidiedAndOutlastEdits(t *testing.T) {
	newHome(t)
	path := writeFile(t, "goat.md", lighthouse)
	id := runJSON[story.Addition](t, 0, "add", path)[0].ID
	require.Zero(t, run("rename", id, "--author", "Ann\x1bLee\a").status)
	require.Zero(t, run("label", id, "short\x07list").status)
	assert.Contains(t, run("rename", id, "Turnip", "--author", strings.Repeat("a", 301)).stderr, "up to 300 characters")
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(lighthouse, "## Spring", "by Bo Kim\n\n## Spring", 1)), 0o600))
	require.Zero(t, run("add", path).status)

	got := runJSON[story.Story](t, 0, "list")[0]
	assert.Equal(t, []any{"The Keeper’s Goat", "Ann Lee", []string{"short list"}}, []any{got.Title, got.Author, got.Labels})
	got = runJSON[story.Story](t, 0, "rename", id, "Tur\bnip", "--author", "")[0]
	assert.Equal(t, []string{"Tur nip", ""}, []string{got.Title, got.Author})
	assert.Equal(t, 2, run("rename", id).status)
}
