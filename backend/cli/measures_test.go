package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestStatsAndMentionsNeedNoModelAndKeepTheLimit(t *testing.T) {
	newHome(t)
	t.Setenv("STORYSHELF_MODELS", t.TempDir())
	require.Contains(t, run("add", writeFile(t, "pears.md", orchard)).stdout, "The Pear Orchard", "it is stored, though it cannot be embedded")

	whole := runJSON[story.Stats](t, 0, "stats", "pears.md")[0]
	require.Len(t, whole.Chapters, 3)
	assert.Equal(t, runJSON[story.Story](t, 0, "list")[0].Words, whole.Chapters[0].Words+whole.Chapters[1].Words+whole.Chapters[2].Words)
	assert.Regexp(t, `3 +Unmasking +22 +under a minute +7\.0 +18% +Zebedee \(3\)`, run("stats", "pears.md").stdout)
	assert.Regexp(t, `3 +Unmasking +22 words`, run("ask", "List the chapters of The Pear Orchard").stdout)
	assert.Equal(t, 3, runJSON[story.Answer](t, 0, "ask", "Every mention of pears")[0].Occurrences.Total)
	assert.Equal(t, 1, run("stats", "The Glass Harbour").status)

	require.Zero(t, run("spoilers", "pears.md", "--until-chapter", "2").status)
	for _, args := range [][]string{{"stats", "pears.md"}, {"stats", "pears.md", "--json"}, {"ask", "Every mention of pears"}} {
		got := run(args...).stdout
		assert.NotRegexp(t, spoilers, got)
		assert.Contains(t, got, "after chapter 2 was left out")
	}
	assert.Equal(t, whole, runJSON[story.Stats](t, 0, "stats", "pears.md", "--allow-spoilers")[0])
}

func TestSimilarListsOtherStoriesWithReasons(t *testing.T) {
	newHome(t)
	tale := func(title, text string) string {
		return writeFile(t, title+".md", fmt.Sprintf("---\ntitle: %s\nauthor: Ann Reed\n---\n\n%s\n", title, text))
	}
	const gale = "The ship ran before the gale, and the sailors took in the sails. Captain Marlow watched the waves break over the deck. " +
		"At dawn the ship lost her mast, and the sailors prayed to Marlow for a harbour. They pumped all day and all night, " +
		"until a light showed on the coast and a pilot came out to bring them over the bar, wet through and glad to be alive."
	const scenes = "She baked a cake for the party. The lawyer read the will aloud. A train left the city at noon. The children played in the snow. "
	require.Zero(t, run("add",
		tale("Gale", gale),
		tale("Reef", "## Ashore\n\nMarlow kissed his aunt, and ate an apple.\n\n## Afloat\n\nZebedee steered the ship past the reef while Marlow and the sailors "+
			"hauled on the ropes. A storm drove the ship onto the rocks, the waves broke over the deck, and the sailors swam for the coast."),
		tale("Bread", "The baker kneaded the dough before sunrise. He sold the warm loaves and sugared buns in the market."),
		tale("Trial", "The judge heard the witness. The jury found the clerk guilty of forging the cheque."),
		tale("Saga", strings.Repeat(scenes, 6)+"A ship came in."),
	).status)
	require.NotEmpty(t, runJSON[story.Addition](t, 0, "add", tale("Gale Again", gale+" Then they slept."))[0].DraftOf)
	titles := func(args ...string) (titles []string) {
		for _, listed := range runJSON[story.Listed](t, 0, append([]string{"similar"}, args...)...) {
			assert.Equal(t, listed.ID, listed.Passage.StoryID)
			titles = append(titles, listed.Title)
		}
		return titles
	}

	assert.ElementsMatch(t, []string{"Reef", "Bread", "Trial", "Saga"}, titles("Gale"))
	assert.NotContains(t, titles("Gale Again"), "Gale")
	assert.Equal(t, []string{"Bread"}, titles("Gale", "--story", "Bread", "--story", "Gale"))
	assert.Contains(t, run("similar", "Gale", "--story", "Gale").stderr, "no other story")
	nearest := runJSON[story.Listed](t, 0, "similar", "Gale")[0]
	assert.Equal(t, "Reef", nearest.Title)
	assert.Regexp(t, `^Both are .*by Ann Reed, and often use the words “sailors” and “ship”\.$`, nearest.Reason)
	require.Contains(t, nearest.Passage.Text, "Zebedee")

	require.Zero(t, run("spoilers", "Reef", "--until-chapter", "1").status)
	limited := run("similar", "Gale")
	assert.Contains(t, limited.stdout, "kissed his aunt")
	assert.NotContains(t, limited.stdout, "Zebedee")
	assert.Contains(t, run("similar", "Reef", "--story", "Bread").stderr, "all of “Reef” after chapter 1 was left out")
}
