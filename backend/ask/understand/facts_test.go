package understand_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func TestTheCatalogueIsToldWhatIsAskedOfWhichStories(t *testing.T) {
	poe := []string{"Edgar Allan Poe"}
	for question, want := range map[string]struct {
		facts understand.Facts
		scope story.Scope
	}{
		"How many horror stories under 5,000 words?": {
			understand.Facts{Ask: understand.FactCount, Genres: []string{"horror"}, Length: understand.Length{Max: 4999, Said: "under 5,000 words"}}, only("cat"),
		},
		"stories over 7.5k":                               {understand.Facts{Length: understand.Length{Min: 7501, Said: "over 7,500 words"}}, only("hound")},
		"Which stories are by Poe?":                       {understand.Facts{Authors: poe}, only("cat", "usher")},
		"Poe's longest story":                             {understand.Facts{Ask: understand.FactLongest, Authors: poe}, only("cat", "usher")},
		"list horror or mystery stories":                  {understand.Facts{Genres: []string{"horror", "mystery"}, AnyGenre: true}, only("cat", "usher", "hound")},
		"list children's fantasy stories":                 {understand.Facts{Genres: []string{"children's", "fantasy"}}, only("giant")},
		"how many westerns":                               {understand.Facts{Ask: understand.FactCount, Genres: []string{"western"}}, story.Scope{None: true}},
		"Which stories are labelled to read?":             {understand.Facts{Label: "To read"}, only("giant")},
		"the three shortest stories":                      {understand.Facts{Ask: understand.FactShortest, Most: 3}, story.Scope{}},
		"Is The Black Cat a mystery?":                     {understand.Facts{Ask: understand.FactGenres}, only("cat")},
		"Is The Black Cat longer than The Teapot?":        {understand.Facts{Ask: understand.FactLongest}, only("cat", "pot")},
		"Anything by Oscar Wyld?":                         {understand.Facts{Stranger: "Oscar Wyld", NearAuthors: []string{"Oscar Wilde"}}, story.Scope{None: true}},
		"List the chapters":                               {understand.Facts{Ask: understand.FactChapters}, story.Scope{}},
		"how many stories are neither horror nor fantasy": {understand.Facts{Ask: understand.FactCount, Genres: []string{"non-horror", "non-fantasy"}}, only("hound")},
		"fantasy stories other than children's":           {understand.Facts{Genres: []string{"fantasy", "non-children's"}}, only("prince")},
		"horror stories not by poe":                       {understand.Facts{Genres: []string{"horror"}, Authors: []string{"anyone but Edgar Allan Poe"}}, story.Scope{None: true}},
		"stories by Poe or Doyle":                         {understand.Facts{Authors: []string{"Arthur Conan Doyle", poe[0]}}, only("cat", "usher", "hound")},
		"how many stories does Poe have":                  {understand.Facts{Ask: understand.FactCount, Authors: poe}, only("cat", "usher")},
		"how many words are in all the poe stories":       {understand.Facts{Ask: understand.FactLength, Authors: poe}, only("cat", "usher")},
		"hw many horor stories r there lol":               {understand.Facts{Ask: understand.FactCount, Genres: []string{"horror"}}, only("cat", "usher")},
		"do I have more horror or mystery?":               {understand.Facts{Ask: understand.FactGenres, Genres: []string{"horror", "mystery"}, AnyGenre: true}, only("cat", "usher", "hound")},
		"which stories have no genre":                     {understand.Facts{Ask: understand.FactGenres}, story.Scope{}},
		"what's the second longest story by far":          {understand.Facts{Ask: understand.FactLongest, Most: 2}, story.Scope{}},
		"top 3 longest stories by word count":             {understand.Facts{Ask: understand.FactLongest, Most: 3}, story.Scope{}},
		"Which stories are longer than The Black Cat?": {
			understand.Facts{Length: understand.Length{Min: 3901, Said: "longer than “The Black Cat”"}}, only("usher", "hound"),
		},
	} {
		intent := read(t, smallShelf(), story.Question{Text: question})
		assert.Equal(t, story.RouteCatalogue, intent.Route, question)
		assert.Equal(t, want.facts, intent.Facts, question)
		assert.Equal(t, want.scope, intent.Scope, question)
		assert.Nil(t, intent.Settled, question)
	}
}

func TestLengthsAreReadInAnyForm(t *testing.T) {
	for words, want := range map[string]understand.Length{
		"under 5k but over 3k": {Min: 3001, Max: 4999, Said: "over 3,000 and under 5,000 words"},
		"3-5k words":           {Min: 3000, Max: 5000, Said: "between 3,000 and 5,000 words"},
		"10,000+ words":        {Min: 10000, Said: "at least 10,000 words"},
		"exactly 600 words":    {Min: 600, Max: 600, Said: "exactly 600 words"},
		"less than 5000":       {Max: 4999, Said: "under 5,000 words"},
		"not over 900 words":   {Said: "not over 900 words"},
	} {
		assert.Equal(t, want, read(t, smallShelf(), asked("How many stories are "+words)).Facts.Length, words)
	}
}

func TestNoCountLeavesOutACondition(t *testing.T) {
	for question, condition := range map[string]string{
		"how many stories under 10 pages":            "under 10 pages",
		"How many stories were written before 1900?": "were written before 1900",
		"how many stories are labelled urgent":       "are labelled urgent",
		"how many stories are not labelled to read":  "are not labelled to read",
		"how many stories by Poe or Dickens":         "by Poe or Dickens",
		"longest story about a dragon":               "about a dragon",
	} {
		reply := read(t, smallShelf(), asked(question)).Settled
		require.NotNil(t, reply, question)
		assert.Contains(t, reply.Text, "I cannot answer that exactly for “"+condition+"”")
	}
}

func TestAFilterOnlyNarrowsTheScope(t *testing.T) {
	intent := read(t, smallShelf(), story.Question{Text: "How many horror stories?", Scope: only("cat", "pot")})
	assert.Equal(t, only("cat"), intent.Scope)
	assert.Equal(t, only("cat", "pot"), intent.Facts.Among)
}
