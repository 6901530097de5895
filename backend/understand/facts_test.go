package understand_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestTheCatalogueIsToldWhatIsAskedOfWhichStories(t *testing.T) {
	poe := []string{"Edgar Allan Poe"}
	for question, want := range map[string]struct {
		facts story.Facts
		scope story.Scope
	}{
		"How many horror stories under 5,000 words?": {
			story.Facts{Ask: story.FactCount, Genres: []string{"horror"}, Length: story.Length{Max: 4999, Said: "under 5,000 words"}}, only("cat"),
		},
		"stories over 7.5k":                        {story.Facts{Length: story.Length{Min: 7501, Said: "over 7,500 words"}}, only("hound")},
		"Which stories are by Poe?":                {story.Facts{Authors: poe}, only("cat", "usher")},
		"Poe's longest story":                      {story.Facts{Ask: story.FactLongest, Authors: poe}, only("cat", "usher")},
		"list horror or mystery stories":           {story.Facts{Genres: []string{"horror", "mystery"}, AnyGenre: true}, only("cat", "usher", "hound")},
		"list children's fantasy stories":          {story.Facts{Genres: []string{"children's", "fantasy"}}, only("giant")},
		"how many westerns":                        {story.Facts{Ask: story.FactCount, Genres: []string{"western"}}, story.Scope{None: true}},
		"Which stories are labelled to read?":      {story.Facts{Label: "To read"}, only("giant")},
		"the three shortest stories":               {story.Facts{Ask: story.FactShortest, Most: 3}, story.Scope{}},
		"Is The Black Cat a mystery?":              {story.Facts{Ask: story.FactGenres}, only("cat")},
		"Is The Black Cat longer than The Teapot?": {story.Facts{Ask: story.FactLongest}, only("cat", "pot")},
		"Anything by Oscar Wyld?":                  {story.Facts{Stranger: "Oscar Wyld", NearAuthors: []string{"Oscar Wilde"}}, story.Scope{None: true}},
		"List the chapters":                        {story.Facts{Ask: story.FactChapters}, story.Scope{}},
		"Which stories are longer than The Black Cat?": {
			story.Facts{Length: story.Length{Min: 3901, Said: "longer than “The Black Cat”"}}, only("usher", "hound"),
		},
	} {
		intent := read(t, smallShelf(), story.Question{Text: question})
		assert.Equal(t, story.RouteCatalogue, intent.Route, question)
		assert.Equal(t, want.facts, intent.Facts, question)
		assert.Equal(t, want.scope, intent.Scope, question)
		assert.Nil(t, intent.Settled, question)
	}
}

func TestAFilterOnlyNarrowsTheScope(t *testing.T) {
	intent := read(t, smallShelf(), story.Question{Text: "How many horror stories?", Scope: only("cat", "pot")})
	assert.Equal(t, only("cat"), intent.Scope)
	assert.Equal(t, only("cat", "pot"), intent.Facts.Among)
}

func TestChaptersAreReadInAnyForm(t *testing.T) {
	for words, want := range map[string]story.Chapters{
		"chapter 3": {First: 3, Last: 3}, "chapters 2-4": {First: 2, Last: 4}, "chapters two and three": {First: 2, Last: 3},
		"the third chapter": {First: 3, Last: 3}, "the 2nd chapter": {First: 2, Last: 2}, "chapter IV": {First: 4, Last: 4}, "ch3": {First: 3, Last: 3},
		"the last chapter": {First: 5, Last: 5}, "the first two chapters": {First: 1, Last: 2}, "up to chapter 3": {First: 1, Last: 3},
		"chapters 4 to 9": {First: 4, Last: 5},
	} {
		assert.Equal(t, want, read(t, smallShelf(), story.Question{Text: "Summarise " + words, Scope: only("cat")}).Chapters, words)
	}
	reply := read(t, smallShelf(), story.Question{Text: "Summarise chapter twenty-one", Scope: only("cat")}).Settled
	require.NotNil(t, reply)
	assert.Equal(t, "There is no chapter 21: “The Black Cat” has 5 chapters.", reply.Text)
}

func TestNothingPastTheChapterLimitIsAskedFor(t *testing.T) {
	scope := story.Scope{Stories: []string{"cat"}, UntilChapter: 2}
	for _, question := range []string{"What happens in chapter 3?", "How does it end?", "Who dies in the final chapter?", "What is chapter 4 called?"} {
		reply := read(t, smallShelf(), story.Question{Text: question, Scope: scope}).Settled
		require.NotNil(t, reply, question)
		assert.Contains(t, reply.Text, "past your limit")
		assert.NotContains(t, reply.Text, "Unmasking")
	}
	for _, question := range []string{"Summarise chapters 2 to 4", "Recap the last chapter"} {
		assert.Equal(t, story.Chapters{First: 2, Last: 2}, read(t, smallShelf(), story.Question{Text: question, Scope: scope}).Chapters, question)
	}
}
