package cli_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func genresOf(t *testing.T, name string) []string {
	t.Helper()
	return runJSON[story.Story](t, 0, "list", "--story", name)[0].Genres
}

func teaching(t *testing.T, args ...string) story.Teaching {
	t.Helper()
	return runJSON[story.Teaching](t, 0, append([]string{"genres"}, args...)...)[0]
}

const seaTale = "The skipper reefed the mainsail as the gale rose, and the schooner ran for the harbour with the sea breaking over her stern."

// trainingFile has four examples of each of two genres that are not built in.
func trainingFile(t *testing.T) string {
	t.Helper()
	table := "genre,text\n"
	for _, name := range []string{"Ada", "Bram", "Cleo", "Dov"} {
		table += fmt.Sprintf("sea story,\"%s took the helm when the captain fell, and the crew hauled in the sails as the waves swept the deck.\"\n", name)
		table += fmt.Sprintf("kitchen story,\"%s kneaded the dough before dawn, and wept when the loaves came burnt from the oven of the bakery.\"\n", name)
	}
	return writeFile(t, "mine.csv", table)
}

func TestAGenreOfOnesOwnIsPreviewedAppliedAndUndone(t *testing.T) {
	newHome(t)
	sequel := strings.ReplaceAll(strings.ReplaceAll(readFile(t, saltTax), "Odile", "Maud"), "The Salt Tax", "The Sequel")
	require.Zero(t, run("add", saltTax, slowReply, writeFile(t, "sequel.md", sequel)).status)

	proposal := teaching(t, "add", "Dragon Tale", "the salt tax", "--description", "A dragon and its hoard.", "--preview")
	require.Len(t, proposal.Changes, 2)
	for i, title := range []string{"The Salt Tax", "The Sequel"} {
		assert.Equal(t, []string{title, "fantasy", "dragon tale"}, []string{proposal.Changes[i].Title, proposal.Changes[i].From, proposal.Changes[i].To})
	}
	assert.Positive(t, proposal.Proposed.BuiltIn.Right)
	assert.Equal(t, []string{"fantasy"}, genresOf(t, "The Sequel"), "nothing is applied yet")
	assert.Equal(t, []string{"fantasy"}, genresOf(t, "The Salt Tax"))
	assert.Contains(t, run("genres", "remove", "horror").stderr, "A proposal is waiting")
	assert.Contains(t, run("genres").stdout, "It gains dragon tale.")

	assert.True(t, teaching(t, "apply").Taught)
	assert.Equal(t, []string{"dragon tale"}, genresOf(t, "The Sequel"))

	assert.False(t, teaching(t, "undo").Taught)
	assert.Equal(t, []string{"fantasy"}, genresOf(t, "The Sequel"))
	assert.Equal(t, []string{"dragon tale"}, genresOf(t, "The Salt Tax"), "a person set this one")
}

func TestACorrectionIsKeptLearnedFromAndExported(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", slowReply).status)
	chanceOfThriller := func() float64 {
		for _, guess := range runJSON[story.Classified](t, 0, "classify", slowReply)[0].Genres {
			if guess.Name == "thriller" {
				return guess.Probability
			}
		}
		return 0
	}
	before := chanceOfThriller()

	assert.Contains(t, run("tag", "the slow reply", "thriler").stderr, "no genre called “thriler”")
	assert.Contains(t, run("tag", "the slow reply", "Thriller").stdout, "Cross-validated accuracy")
	teaching(t, "apply")
	assert.Greater(t, chanceOfThriller(), before+0.15)
	assert.Contains(t, run("list").stdout, "thriller (set by you)")
	assert.Contains(t, run("genres", "export", "-").stdout, ",thriller,person,")

	teaching(t, "reset")
	assert.Equal(t, []string{"thriller"}, genresOf(t, "the slow reply"))
	assert.Equal(t, []string{"science fiction"}, runJSON[story.Story](t, 0, "tag", "the slow reply", "--clear")[0].Genres)
}

func TestTrainingFromAFileRepeatsAndLeavesSearchAsItWas(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	file, tale := trainingFile(t), writeFile(t, "tale.txt", seaTale)
	searched := run("search", "the spare key", "--json").stdout
	train := func() story.Classified {
		assert.Equal(t, story.Score{Right: 8, Total: 8}, teaching(t, "train", file).Current.Yours)
		return runJSON[story.Classified](t, 0, "classify", tale)[0]
	}
	first := train()
	require.Len(t, first.Genres, 2)
	assert.Equal(t, "sea story", first.Genres[0].Name)
	assert.Equal(t, searched, run("search", "the spare key", "--json").stdout)

	teaching(t, "reset")
	assert.Len(t, runJSON[story.Classified](t, 0, "classify", tale)[0].Genres, 3)
	assert.Equal(t, first, train())
}

func TestAKillDuringTrainingLeavesTheOldClassifierWorking(t *testing.T) {
	newHome(t)
	before := run("classify", saltTax, "--json")
	require.Zero(t, before.status)

	training := exec.CommandContext(t.Context(), os.Args[0], asCommand, "genres", "train", trainingFile(t))
	progress, err := training.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, training.Start())
	line, err := bufio.NewReader(progress).ReadString('\n')
	require.NoError(t, err)
	require.Contains(t, line, "Tuning")
	require.NoError(t, training.Process.Kill())
	require.Error(t, training.Wait())

	assert.Equal(t, before, run("classify", saltTax, "--json"))
	assert.Nil(t, teaching(t).Proposed)
}
