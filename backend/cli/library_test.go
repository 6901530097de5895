package cli_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func fields(line map[string]any) []string { return slices.Sorted(maps.Keys(line)) }

func TestAStoryIsAddedListedShownFoundAndRemoved(t *testing.T) {
	newHome(t)
	path := writeFile(t, "goat.md", lighthouse)

	added := runJSON[map[string]any](t, 1, "add", "gone.txt", path)
	require.Len(t, added, 2)
	assert.Contains(t, added[0]["error"], "gone.txt does not exist")
	assert.Equal(t, []string{"id", "path", "status", "title", "words"}, fields(added[1]))

	listed := runJSON[map[string]any](t, 0, "list")
	require.Len(t, listed, 1)
	assert.Subset(t, fields(listed[0]), []string{"author", "genres", "id", "path", "title", "words"})

	doc := runJSON[story.Document](t, 0, "show", "the keeper's goat")[0]
	require.Len(t, doc.Chapters, 2)
	best := runJSON[story.Passage](t, 0, "search", "a cooking vessel as a hiding place")[0]
	assert.Equal(t, 2, best.Chapter)
	assert.Equal(t, best.Of(doc.Text), best.Text)

	early := runJSON[story.Passage](t, 0, "search", "copper kettle", "--story", doc.ID, "--until-chapter", "1")
	require.Len(t, early, 1)
	assert.NotContains(t, early[0].Text, "kettle")

	assert.Equal(t, "Removed The Keeper’s Goat.\n", run("remove", doc.ID).stdout)
	assert.Empty(t, runJSON[story.Story](t, 0, "list"))
	assert.FileExists(t, path)
}

func TestABatchGivesALineForEachQuestionAndNeverWidensItsScope(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	require.Zero(t, run("add", writeFile(t, "owl.txt", "An owl kept a goat in a barn.")).status)
	batch := writeFile(t, "batch.jsonl", "\ufeff"+strings.Join([]string{
		`{"Question": "Who kept a goat?"}`, ``, `not JSON`, `{"question": " "}`,
		`{"question": "Who kept a goat?", "story": "Owl"}`,
		`{"question": "Who kept a goat?", "story": "The Keeper’s Goat"}`,
	}, "\r\n"))

	lines := runJSON[struct {
		Passages []story.Passage
		Error    string
	}](t, 1, "search", "--batch", batch, "--story", "owl")

	require.Len(t, lines, 5)
	for _, at := range []int{0, 3} {
		require.Len(t, lines[at].Passages, 1)
		assert.Equal(t, "Owl", lines[at].Passages[0].Title)
	}
	assert.Contains(t, lines[1].Error, "Line 3 of")
	assert.Contains(t, lines[2].Error, "The question is empty")
	assert.Contains(t, lines[4].Error, "outside the scope")
}

func TestWithoutModelsAStoryIsStoredAndSetupIsAdvised(t *testing.T) {
	newHome(t)
	t.Setenv("STORYSHELF_MODELS", t.TempDir())

	got := run("add", writeFile(t, "goat.md", lighthouse), "--json")
	assert.Equal(t, 1, got.status)
	assert.Equal(t, 1, strings.Count(got.stdout, "\n"))
	assert.Contains(t, got.stderr, "storyshelf setup")
	assert.Len(t, runJSON[story.Story](t, 0, "list"), 1)
}

func TestAStoryCannotDriveTheTerminal(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", writeFile(t, "red.txt", "It was \x1b[31mred\x07.")).status)
	assert.Equal(t, "Red\n\nIt was red.\n", run("show", "red").stdout)
}

func TestWrongUsageExitsWithTwo(t *testing.T) {
	newHome(t)
	for _, args := range [][]string{
		{"dance"},
		{"--json"},
		{"add"},
		{"ask"},
		{"show"},
		{"list", "--loudly"},
		{"ask", "Who?", "--batch", "file"},
		{"ask", "Who?", "--until-chapter", "2"},
	} {
		got := run(args...)
		assert.Equal(t, 2, got.status, args)
		assert.Empty(t, got.stdout, args)
		assert.Contains(t, got.stderr, "--help", args)
	}
}
