package retrieve

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// saga has four chapters of 1,000 words.
func saga() story.Document {
	doc := story.Document{Story: story.Story{ID: "saga"}}
	for chapter := range 4 {
		start := len(doc.Text)
		for day := range 100 {
			doc.Text += fmt.Sprintf("On day %d the pilgrims crossed ridge %d before dark. ", 100*chapter+day, chapter)
		}
		doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: start, End: len(doc.Text)}})
	}
	return doc
}

func wordsByChapter(t *testing.T, doc story.Document, extract Extract) map[int]int {
	t.Helper()
	words, end := map[int]int{}, 0
	for _, passage := range extract.Passages {
		require.Equal(t, passage.Of(doc.Text), passage.Text)
		require.GreaterOrEqual(t, passage.Start, end, "in story order, and without repeats")
		words[passage.Chapter], end = words[passage.Chapter]+len(strings.Fields(passage.Text)), passage.End
	}
	return words
}

func TestKeyPassagesSpanTheWholeStoryWithinTheBudget(t *testing.T) {
	doc := saga()
	extract := KeyPassages(doc, understand.Intent{}, 800, 0)

	assert.Equal(t, 4000, extract.WordsTotal)
	assert.InDelta(t, 800, extract.WordsRead, 55)
	for chapter := 1; chapter <= 4; chapter++ {
		assert.InDelta(t, 200, wordsByChapter(t, doc, extract)[chapter], 110)
	}
	assert.Zero(t, extract.Passages[0].Start)
	assert.Contains(t, extract.Passages[len(extract.Passages)-1].Text, "day 399")
}

func TestKeyPassagesKeepToTheChaptersAskedFor(t *testing.T) {
	doc := saga()
	intent := understand.Intent{Chapters: story.Chapters{First: 2, Last: 2}}
	extract := KeyPassages(doc, intent, 1100, 0)

	assert.Equal(t, map[int]int{2: 1000}, wordsByChapter(t, doc, extract), "what fits is read whole")
	assert.Equal(t, story.Coverage{WordsRead: 1000, WordsTotal: 1000}, extract.Coverage)
	assert.Empty(t, KeyPassages(doc, intent, 1100, 1).Passages, "which leaves nothing for a second round")
}

func TestAnEndingIsTheLastWordsAndAFurtherRoundReadsOthers(t *testing.T) {
	doc := saga()
	ending := KeyPassages(doc, understand.Intent{Part: understand.PartEnding}, 200, 0).Passages
	require.Len(t, ending, 1)
	assert.True(t, strings.HasSuffix(strings.TrimSpace(doc.Text), ending[0].Text))

	first, second := KeyPassages(doc, understand.Intent{}, 500, 0), KeyPassages(doc, understand.Intent{}, 500, 1)
	require.NotEmpty(t, second.Passages)
	for _, passage := range second.Passages {
		assert.False(t, overlapsAny(passage, first.Passages))
	}
}

func TestOnePassageIsReadWholeThoughItIsOverTheBudget(t *testing.T) {
	text := strings.Repeat("on we go ", 49) + "home."
	doc := story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}}

	assert.Equal(t, story.Coverage{WordsRead: 148, WordsTotal: 148}, KeyPassages(doc, understand.Intent{Part: understand.PartEnding}, 125, 0).Coverage)
}
