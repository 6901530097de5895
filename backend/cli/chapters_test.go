package cli_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

const ferry = `The Ferry

by Ann Lee

For my aunt, who kept pigeons.

I. The Jetty.

Wick rowed out as far as the bell buoy before the fog came in, and saw nobody at all.

Much later the wind rose, and the nets were torn from their poles along the whole shore.

II. The Barge.

Benno hid the key under the net loft while the kettle boiled, and said nothing about it.

III. The Bell.

The ferryman confessed that he had sunk the barge himself, for the sake of the insurance.

Afterword

My own uncle was the ferryman, and kept pigeons.
`

func chaptersOf(t *testing.T, args ...string) story.Contents {
	t.Helper()
	return runJSON[story.Contents](t, 0, append([]string{"chapters", "The Ferry"}, args...)...)[0]
}

func titlesOf(chapters []story.Chapter) (titles []string) {
	for _, chapter := range chapters {
		titles = append(titles, chapter.Title)
	}
	return titles
}

func TestMatterIsSearchedButNoChapterAndTheBackIsPastAnyLimit(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", writeFile(t, "ferry.txt", ferry)).status)

	found := ask(t, "every mention of pigeons").Citations
	require.Len(t, found, 2)
	assert.Equal(t, []any{0, "Front matter", 4, "Back matter"}, []any{found[0].Chapter, found[0].Heading, found[1].Chapter, found[1].Heading})
	assert.Contains(t, ask(t, "words per chapter in The Ferry").Notes, "Front and back matter are left out.")
	assert.Contains(t, run("search", "hid the key").stdout, "The Ferry, II. The Barge.")

	assert.Len(t, ask(t, "every mention of pigeons", "--story", "The Ferry", "--until-chapter", "3").Citations, 1)
	require.Zero(t, run("spoilers", "The Ferry", "--until-chapter", "3").status)
	assert.NotContains(t, run("search", "my own uncle").stdout, "uncle")
	assert.Contains(t, run("search", "who confessed").stdout, "insurance")
}

func TestCorrectionsOutlastAnEditAndAnExport(t *testing.T) {
	newHome(t)
	path := writeFile(t, "ferry.txt", ferry)
	require.Zero(t, run("add", path).status)
	require.Zero(t, run("spoilers", "The Ferry", "--until-chapter", "2").status)

	chaptersOf(t, "--start-at", "much later", "--title", "The Storm")
	chaptersOf(t, "--rename", "1", "--title", "Fog")
	want := []string{"Fog", "The Storm", "II. The Barge."}
	assert.Equal(t, want, titlesOf(chaptersOf(t, "--join", "4").Chapters))
	assert.NotContains(t, run("search", "who confessed").stdout, "insurance", "the limit stays at its words")
	assert.Contains(t, run("search", "torn nets").stdout, "The Storm")
	assert.Equal(t, story.StatusUnchanged, runJSON[story.Addition](t, 0, "add", path)[0].Status)

	edited := strings.Replace(ferry, "Wick rowed", "It was Monday, and the tide was very low.\n\nWick rowed", 1)
	edited = strings.Replace(edited, "The ferryman confessed that he had sunk the barge himself, for the sake of the insurance.", "Nobody could say who had rung it, though all of them had heard it plainly in the night.", 1)
	edited = strings.Replace(edited, "Afterword", "IV. Home.\n\nThey all went home along the dyke, and nobody spoke of the barge again that year.\n\nAfterword", 1)
	require.NoError(t, os.WriteFile(path, []byte(edited), 0o600))
	require.Zero(t, run("add", path).status)
	want = append(want, "IV. Home.")
	assert.Equal(t, want, titlesOf(chaptersOf(t).Chapters))

	export := filepath.Join(t.TempDir(), "shelf.zip")
	require.Zero(t, run("export", export).status)
	newHome(t)
	require.Zero(t, run("add", export).status)
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(edited, "Monday", "Tuesday", 1)), 0o600))
	require.Zero(t, run("add", path).status)
	assert.Equal(t, want, titlesOf(chaptersOf(t).Chapters))

	for args, said := range map[string]string{"--join 9": "has 4 chapters", "--start-at nowhere": "No paragraph", "--rename 1": "title needs", "--start-byte 9999": "no byte"} {
		assert.Contains(t, run(append([]string{"chapters", "The Ferry"}, strings.Fields(args)...)...).stderr, said)
	}
}

func TestBackMatterThatWasJoinedToTheLastChapterStaysSoAfterAnEdit(t *testing.T) {
	newHome(t)
	path := writeFile(t, "ferry.txt", ferry)
	require.Zero(t, run("add", path).status)
	chaptersOf(t, "--start-at", "Afterword")
	chaptersOf(t, "--join", "4")

	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(ferry, "Wick rowed", "On Monday Wick rowed", 1)), 0o600))
	require.Zero(t, run("add", path).status)
	contents := chaptersOf(t)
	require.Len(t, contents.Chapters, 3)
	assert.Equal(t, contents.Length, contents.Chapters[2].End)
}

func TestAStoredStoryIsOfferedBetterChaptersAndNoLimitMovesLater(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", writeFile(t, "ferry.txt", ferry)).status)
	doc := runJSON[story.Document](t, 0, "show", "The Ferry")[0]
	// As release 1.0.0 left it: the title page is chapter 1, and a chat's limit is only a number.
	db, err := sql.Open("sqlite", filepath.Join(os.Getenv("STORYSHELF_HOME"), "library.db"))
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `UPDATE stories SET old_chapters = true; UPDATE texts SET chapters = json_array(
		json_object('title', 'The Ferry', 'start', 0, 'end', ?1), json_object('title', 'I. The Jetty.', 'start', ?1, 'end', ?2),
		json_object('title', 'II. The Barge.', 'start', ?2, 'end', octet_length(text)))`, doc.Chapters[0].Start, doc.Chapters[1].Start)
	require.NoError(t, err)
	chat := ask(t, "every mention of the key", "--story", "The Ferry", "--until-chapter", "2", "--save").Chat
	_, err = db.ExecContext(t.Context(), `UPDATE turns SET answer = json_remove(answer, '$.limits')`)
	require.NoError(t, err)

	assert.Equal(t, doc.Chapters, chaptersOf(t).Offered)
	taken := chaptersOf(t, "--take-offer")
	assert.Equal(t, doc.Chapters, taken.Chapters)
	assert.Empty(t, taken.Offered)
	assert.Empty(t, ask(t, "every mention of Benno in The Ferry", "--chat", chat).Citations)
}

func TestASpoilerLimitIsNamedByItsHeadingAfterAPrologue(t *testing.T) {
	newHome(t)
	text := "# The Weir\n\n## Prologue\n\nIt rained all spring.\n\n## Chapter 1\n\nPiet mended the weir.\n\n## Chapter 2\n\nThe weir broke.\n\n## Chapter 3\n\nNoor left.\n"
	require.Zero(t, run("add", writeFile(t, "weir.md", text)).status)

	assert.Contains(t, run("spoilers", "The Weir", "--until-chapter", "3").stdout, "past “Chapter 2” (3 in the list)")
}
