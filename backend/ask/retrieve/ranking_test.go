package retrieve

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

// words returns a passage of the given range of words in a story of "w w w …".
func words(storyID string, chapter, from, to int, score float64) story.Passage {
	span := story.Span{Start: 2 * from, End: 2*to - 1}
	return story.Passage{StoryID: storyID, Chapter: chapter, Span: span, Text: span.Of(strings.Repeat("w ", to)), Score: score}
}

func TestTheBestPassageIsJoinedWithItsNeighboursBeforeTheWeakGetRoom(t *testing.T) {
	ranking := Ranking{
		{Passage: words("a", 1, 100, 150, 0.99), before: words("a", 1, 75, 125, 0), after: words("a", 1, 125, 175, 0)},
		{Passage: words("a", 1, 0, 50, 0.9), after: words("a", 1, 25, 75, 0)},
		{Passage: words("b", 1, 0, 20, 0.1)},
	}
	assert.Equal(t, []story.Passage{words("a", 1, 0, 50, 0.9), words("a", 1, 75, 175, 0.99)}, ranking.Widest(150, nil))
}

func TestANeighbourFromAnotherChapterOrStoryStaysOut(t *testing.T) {
	best := words("a", 1, 50, 100, 0.99)
	ranking := Ranking{{Passage: best, before: words("b", 1, 0, 50, 0), after: words("a", 2, 100, 150, 0)}}
	assert.Equal(t, []story.Passage{best}, ranking.Widest(150, nil))
}

func TestMeaningCanOutvoteAnUnsureReranker(t *testing.T) {
	ranking := Ranking{
		{id: 1, Passage: words("a", 1, 0, 50, 0.02)},
		{id: 2, Passage: words("a", 1, 100, 150, 0.01)},
	}.fusedWith([]int64{2})

	assert.EqualValues(t, 2, ranking[0].id)
	assert.InDelta(t, 0.02, ranking[0].Score, 1e-9)
}

func TestSearchResultsDoNotRepeatText(t *testing.T) {
	best, elsewhere := words("a", 1, 0, 50, 0.9), words("b", 1, 0, 50, 0.1)
	ranking := Ranking{{Passage: best}, {Passage: words("a", 1, 25, 75, 0.8)}, {Passage: elsewhere}}
	assert.Equal(t, []story.Passage{best, elsewhere}, ranking.Distinct())
}
