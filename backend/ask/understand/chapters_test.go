package understand_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestChaptersAreReadInAnyForm(t *testing.T) {
	for words, want := range map[string]story.Chapters{
		"chapter 3": {First: 3, Last: 3}, "chapters 2-4": {First: 2, Last: 4}, "chapters two and three": {First: 2, Last: 3},
		"the third chapter": {First: 3, Last: 3}, "the 2nd chapter": {First: 2, Last: 2}, "chapter IV": {First: 4, Last: 4}, "ch3": {First: 3, Last: 3},
		"the last chapter": {First: 5, Last: 5}, "the first two chapters": {First: 1, Last: 2}, "up to chapter 3": {First: 1, Last: 3},
		"chapters 4 to 9": {First: 4, Last: 5}, "after chapter 3": {First: 4, Last: 5}, "before chapter 3": {First: 1, Last: 2},
		"from chapter 3 to the end": {First: 3, Last: 5}, "the second to last chapter": {First: 4, Last: 4},
		"it, no spoilers past chapter 3": {First: 1, Last: 3}, "chapter 3, 2 sentences": {First: 3, Last: 3}, "the chapter I liked": {},
	} {
		assert.Equal(t, want, read(t, smallShelf(), story.Question{Text: "Summarise " + words, Scope: only("cat")}).Chapters, words)
	}
	reply := read(t, smallShelf(), story.Question{Text: "Summarise chapter twenty-one", Scope: only("cat")}).Settled
	require.NotNil(t, reply)
	assert.Equal(t, "There is no chapter 21: “The Black Cat” has 5 chapters.", reply.Text)
}

func TestNothingPastTheChapterLimitIsAskedFor(t *testing.T) {
	scope := story.Scope{Stories: []string{"cat"}, UntilChapter: 2}
	for _, question := range []string{"What happens in chapter 3?", "How does it end?", "Who dies in the final chapter?", "What is chapter 4 called?", "Who dies after chapter 2?"} {
		reply := read(t, smallShelf(), story.Question{Text: question, Scope: scope}).Settled
		require.NotNil(t, reply, question)
		assert.Contains(t, reply.Text, "past your limit")
		assert.NotContains(t, reply.Text, "Unmasking")
	}
	for _, question := range []string{"Summarise chapters 2 to 4", "Recap the last chapter"} {
		assert.Equal(t, story.Chapters{First: 2, Last: 2}, read(t, smallShelf(), story.Question{Text: question, Scope: scope}).Chapters, question)
	}
}

const prefaced = "Preface|Chapter 1. Fog|Chapter 2. Rain|Interlude|Chapter 3. Snow|Chapter 4. Sun|Epilogue"

// headed gives The Black Cat the headings that bars separate.
func headed(headings string) shelf {
	s := smallShelf()
	s.headings = map[string][]string{"cat": strings.Split(headings, "|")}
	return s
}

func TestAChapterIsTheOneThatIsHeadedWithItsNumber(t *testing.T) {
	for _, c := range []struct {
		words       string
		first, last int
		chip        string
	}{
		{"chapter 3", 5, 5, "Chapter 3 (5 in the list)"},
		{"the first chapter", 2, 2, "Chapter 1 (2 in the list)"},
		{"chapters 2 to 4", 3, 6, "Chapters 2–4 (3–6 in the list)"},
		{"up to chapter 2", 1, 3, "Chapters 1–3 in the list"},
		{"before chapter 1", 1, 1, "Chapter 1 in the list"},
		{"the last chapter", 7, 7, "Chapter 7"},
	} {
		intent := read(t, headed(prefaced), story.Question{Text: "Summarise " + c.words, Scope: only("cat")})
		assert.Equal(t, story.Chapters{First: c.first, Last: c.last}, intent.Chapters, c.words)
		assert.Equal(t, []story.Chip{{Kind: story.ChipChapter, Key: "chapter", Label: c.chip}}, intent.Chips, c.words)
	}
}

func TestHeadingsAreFollowedOnlyWhereTheyCountUpOnce(t *testing.T) {
	for headings, want := range map[string]int{
		"Prologue|I|II|III": 3,
		"AUTHOR’S PREFACE|1 THE PRESENTS|2 THE AUDIENCE":  3,
		"Foreword|Stave One|Stave Two":                    3,
		"Preface|Chapter the First|Chapter the Second":    3,
		"Preface|I (Part One)|II (Part One)|I (Part Two)": 2,
		"Fog|Rain|Snow|One Fine Day|Two Brothers":         2,
	} {
		assert.Equal(t, want, read(t, headed(headings), asked("Summarise chapter 2 of The Black Cat")).Chapters.First, headings)
	}
}

func TestAHeadingsNumberNeverReachesPastTheLimit(t *testing.T) {
	scope := story.Scope{Stories: []string{"cat"}, UntilChapter: 2}
	assert.Equal(t, story.Chapters{First: 2, Last: 2}, read(t, headed(prefaced), story.Question{Text: "Summarise chapters 1 to 2", Scope: scope}).Chapters)

	reply := read(t, headed(prefaced), story.Question{Text: "Summarise chapter 2", Scope: scope}).Settled
	require.NotNil(t, reply)
	assert.Contains(t, reply.Text, "Chapter 2 (3 in the list) is past your limit")
}

func TestAComparisonCountsChaptersByTheirPlaces(t *testing.T) {
	intent := read(t, headed(prefaced), asked("Compare chapter 2 of The Black Cat and The Teapot"))
	assert.Equal(t, story.Chapters{First: 2, Last: 2}, intent.Chapters)
	assert.Empty(t, intent.Part)
}
