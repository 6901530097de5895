package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

const (
	saltTax   = "../samples/stories/the-salt-tax.md"
	slowReply = "../samples/stories/the-slow-reply.md"
	wire      = "../samples/stories/four-strands-of-wire.md"
)

const leaseTerms = `The Tenant shall pay the rent on the first day of each month, without deduction, to the account named in the schedule.
The Landlord shall not be liable for any loss or damage, however caused, and nothing in this agreement limits the statutory rights of either party.
Any notice under this agreement must be given in writing, and the terms of it are governed by the law of the state in which the premises stand.

`

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestClassifyNeedsNoChatModelStoresNothingAndGoesOnPastABadFile(t *testing.T) {
	newHome(t)
	lines := runJSON[story.Classified](t, 1, "classify", "--model", "qwen2.5-3b:int8", saltTax, writeFile(t, "empty.txt", ""), slowReply)
	require.Len(t, lines, 3)
	assert.Contains(t, lines[1].Error, "empty.txt")
	assert.Equal(t, "science fiction", lines[2].Genres[0].Name)

	verdict := lines[0].Verdict
	require.Len(t, verdict.Genres, 3)
	assert.Equal(t, "fantasy", verdict.Genres[0].Name)
	assert.Greater(t, verdict.Genres[1].Probability, verdict.Genres[2].Probability)
	assert.False(t, verdict.Unsure)
	assert.Contains(t, strings.ToLower(verdict.Evidence[0].Text), "dragon")
	assert.Empty(t, runJSON[story.Story](t, 0, "list"))
}

func TestWhatIsNotEnglishFictionIsUnsureAndALicenceDecidesNothing(t *testing.T) {
	newHome(t)
	french := strings.Repeat("Le dragon dormait sous la montagne, et personne au village n'osait prononcer son nom. ", 20)
	wrapped := strings.Repeat(leaseTerms, 8) + readFile(t, wire) + "\n\n" + strings.Repeat(leaseTerms, 100)
	lines := runJSON[story.Classified](t, 0, "classify",
		writeFile(t, "a.txt", leaseTerms), writeFile(t, "b.txt", french), writeFile(t, "c.txt", "The end."), writeFile(t, "d.txt", wrapped))

	for i, doubt := range []story.Doubt{story.DoubtNotFiction, story.DoubtNotEnglish, story.DoubtTooShort, ""} {
		assert.Equal(t, doubt, lines[i].Doubt)
		assert.Equal(t, doubt != "", lines[i].Unsure)
	}
	assert.Equal(t, "western", lines[3].Genres[0].Name)
	assert.NotContains(t, lines[3].Evidence[0].Text, "Landlord")
}

func TestStoriesAreTaggedAsTheyArriveAndAGenreNarrowsEveryScope(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", saltTax, slowReply).status)

	listed := runJSON[story.Story](t, 0, "list", "--genre", "Science  Fiction")
	require.Len(t, listed, 1)
	assert.Equal(t, story.TagPredicted, listed[0].GenreSource)

	found := runJSON[story.Passage](t, 0, "search", "the dragon's hoard", "--genre", "science fiction")
	require.NotEmpty(t, found)
	for _, passage := range found {
		assert.Equal(t, listed[0].ID, passage.StoryID)
	}
	for _, nothing := range [][]string{{"--genre", "western"}, {"--genre", "fantasy", "--story", listed[0].ID}} {
		assert.Empty(t, runJSON[story.Story](t, 0, append(nothing, "list")...))
		assert.Empty(t, runJSON[story.Passage](t, 0, append(nothing, "search", "dragon")...))
		answer := runJSON[story.Answer](t, 0, append(nothing, "ask", "Who was the dragon?", "--model", testenv.ChatModel)...)[0]
		assert.Equal(t, story.KindNotFound, answer.Kind)
		assert.Empty(t, answer.Nearest)
	}
	batch := writeFile(t, "q.jsonl", `{"question": "dragon"}`)
	assert.Contains(t, run("search", "--batch", batch, "--genre", "western", "--json").stdout, `"passages":[]`)
}

// The floors are a little under the figures in docs/measurements.md, as INT8 results vary with the processor.
func TestMostGenresAreRightAndTheProbabilitiesHonest(t *testing.T) {
	newHome(t)
	blurbs := runJSON[eval.GenreReport](t, 0, "genres", "test", filepath.Join(testenv.Root(), "models", "genres", "heldout.jsonl"))[0]
	assert.Greater(t, blurbs.Accuracy.Value, 0.7)

	books := runJSON[eval.GenreReport](t, 0, "genres", "test", testenv.Data(t, "genres", "test.jsonl"))[0]
	assert.Greater(t, books.Accuracy.Value, 0.55)
	assert.Greater(t, books.TopThree.Value, 0.8)
	assert.Less(t, books.CalibrationError, 0.15)
}
