package stats_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/guide/stats"
	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

func of(text string) story.Stats {
	return stats.Of(story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}}, story.Chapters{})
}

func TestAReadingTimeIsNoMoreExactThanItCanBe(t *testing.T) {
	for words, want := range map[int]string{
		0: "under a minute", 249: "under a minute", 250: "about 1 min", 3000: "about 12 min",
		14_900: "about 1 h", 29_500: "about 2 h", 62_000: "about 4 h 10 min",
	} {
		assert.Equal(t, want, stats.ReadingTime(words), words)
	}
}

func TestChaptersAddUpToTheirStory(t *testing.T) {
	var draft structure.Draft
	draft.Add("Fog", 1)
	draft.Add("Mr. Reed rowed home. “Who is there?” she asked.", 0)
	draft.Add("* * *", 0)
	draft.Add("Nobody.", 0)
	draft.Add("Rain", 1)
	draft.Add("It rained "+strings.Repeat("and rained ", 99)+"on.", 0)
	doc := draft.Document("The Mill")
	got := stats.Of(doc, story.Chapters{})

	require.Len(t, got.Chapters, 2)
	fog, rain := got.Chapters[0], got.Chapters[1]
	assert.Equal(t, []int{doc.Words, doc.Words}, []int{got.Words, fog.Words + rain.Words})
	assert.Equal(t, []int{3, 1, 4}, []int{fog.Sentences, rain.Sentences, got.Sentences}, "headings and scene breaks are no sentences")
	assert.InDelta(t, 10.0/3, fog.SentenceLength, 0.001)
	assert.Equal(t, 201, got.LongestSentence)
	assert.InDelta(t, 3.0/14, fog.Dialogue, 0.001)
	assert.Equal(t, rain.Figures, stats.Of(doc, story.Chapters{First: 2, Last: 2}).Figures)
}

func TestDialogueIsFoundInEveryStyle(t *testing.T) {
	for text, spoken := range map[string]int{
		`"Come in," she said. "Sit."`:                                  3,
		"“Come in,” she said. “But—” He left.":                         3,
		"‘Don’t feed ’em,’ said Tom’s aunt. The boys’ dog sat.":        3,
		"'The dogs' bowls are empty,' he said, 'so fill 'em.' He left": 8,
		"'Twas night. He fed 'em the boys' bread in '89.":              0,
		`"He said 'go home' to me," said Ann.`:                         6,
		`He was 6" taller than Tom's aunt.`:                            0,
		"“One two.\n\n“Three four.\n\n“Five,” he said.\n\nNobody did.": 5,
		"“One two.\n\nThree four.\n\nFive,” he said.":                  5,
		"\"One two.\n\nShe left the room.\n\n\"Three,\" he said.":      3,
		"—Come in, she said. Sit down.\n\nHe sat—slowly.":              4,
		"—Who is it? asked Mr Reed.\n\n―Only me.":                      5,
		"—Ven aquí —dijo ella—. Ahora mismo.":                          4,
		"—and so it ended.\n\n— Jane Austen\n\n- Eggs.":                0,
		"„Komm her“, sagte sie. «Viens ici», dit-il.":                  4,
	} {
		assert.InDelta(t, float64(spoken), of(text).Dialogue*float64(terms.Count(text)), 0.05, text)
	}
}

func TestRepeatsLeaveOutStopWordsAndPartsOfPhrases(t *testing.T) {
	got := of(`The old grey mare ran. Tom fed the old grey mare and the hen. Tom sold the old
grey mare and the cart. A grey mare would not. At the same time, he wouldn’t. She wouldn’t, at the same time. Tom. Fed, he slept.`)

	assert.Equal(t, []story.Tally{
		{Text: "grey", Count: 4}, {Text: "mare", Count: 4}, {Text: "old", Count: 3}, {Text: "Tom", Count: 3}, {Text: "time", Count: 2}, {Text: "fed", Count: 2},
	}, got.RepeatedWords)
	assert.Equal(t, []story.Tally{{Text: "the old grey mare", Count: 3}, {Text: "at the same time", Count: 2}}, got.RepeatedPhrases)
}

func TestANameOutlastsItsRareLongerFormsAndACompoundIsNoPhrase(t *testing.T) {
	got := of(strings.Repeat("Sir Henry. ", 5) + strings.Repeat("Sir Henry Baskerville. Sir Henry’s. Absent-minded. ", 2))

	assert.Equal(t, []story.Tally{{Text: "Sir Henry", Count: 7}}, got.RepeatedPhrases)
}

func TestOneWordOverAndOverIsCountedOnceInEachPlace(t *testing.T) {
	got := of(strings.Repeat("la ", 100_000))

	assert.Equal(t, []story.Tally{{Text: "la la", Count: 50_000}}, got.RepeatedPhrases)
	assert.Equal(t, 1, got.Sentences)
}

func TestAStoryThatIsAllWithheldHasNoFigures(t *testing.T) {
	got := of("")

	assert.Empty(t, got.Chapters)
	assert.Equal(t, story.Figures{ReadingTime: "under a minute", RepeatedWords: []story.Tally{}, RepeatedPhrases: []story.Tally{}}, got.Figures)
}
