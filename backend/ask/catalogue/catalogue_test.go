package catalogue_test

import (
	"cmp"
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

type library struct {
	stories []story.Story
	queue   story.Queue
	// withheld empties the last chapter, as a spoiler limit does.
	withheld bool
}

func (l library) Stories(context.Context) ([]story.Story, error) { return l.stories, nil }
func (l library) Queue(context.Context) (story.Queue, error)     { return l.queue, nil }

func (l library) Document(context.Context, string) (story.Document, error) {
	doc := story.Document{Story: l.stories[0], Text: "One two. Three four five. Six.", Chapters: []story.Chapter{
		{Title: "Fog", Span: story.Span{End: 9}},
		{Span: story.Span{Start: 9, End: 26}},
		{Title: "The Butler Confesses", Span: story.Span{Start: 26, End: 30}},
	}}
	if l.withheld {
		doc.Chapters[2] = story.Chapter{Span: story.Span{Start: 26, End: 26}}
	}
	return doc, nil
}

func shelf() library {
	return library{stories: []story.Story{
		{ID: "a", Title: "The Cellar", Author: "Poe", Words: 1200, Genres: []string{"horror"}, GenreSource: story.TagPerson, AddedAt: "2020-03-02T12:00:00Z"},
		{ID: "b", Title: "The Crow", Author: "Poe", Words: 7000, Genres: []string{"horror"}, GenreSource: story.TagPredicted, GenreUnsure: true, AddedAt: "2021-03-02T12:00:00Z"},
		{ID: "c", Title: "The Well", Words: 401, Labels: []string{"drafts"}, AddedAt: "2019-03-02T12:00:00Z"},
	}}
}

func only(ids ...string) story.Scope { return story.Scope{Stories: ids} }

func ask(t *testing.T, l library, intent understand.Intent) story.Answer {
	t.Helper()
	intent.Facts.Ask = cmp.Or(intent.Facts.Ask, understand.FactList)
	reply, err := catalogue.Answer(t.Context(), l, intent)
	require.NoError(t, err)
	require.Equal(t, story.KindCatalogue, reply.Kind)
	return reply
}

func TestFactsAreSaidExactly(t *testing.T) {
	for want, intent := range map[string]understand.Intent{
		"You have 3 stories.":           {Facts: understand.Facts{Ask: understand.FactCount}},
		"Your selection has 2 stories.": {Scope: only("a", "c"), Facts: understand.Facts{Among: only("a", "c")}},
		"These 3 stories have 1 author: Poe (2). None is recorded for 1 story.":              {Facts: understand.Facts{Ask: understand.FactAuthors}},
		"No label is recorded for any of these 2 stories.":                                   {Scope: only("a", "b"), Facts: understand.Facts{Ask: understand.FactLabels}},
		"These 3 stories have 8,601 words in all, which take about 34 min to read.":          {Facts: understand.Facts{Ask: understand.FactLength}},
		"These 3 stories have 2,867 words each on average, which take about 11 min to read.": {Facts: understand.Facts{Ask: understand.FactAverage}},
		"The longest of 3 stories is “The Crow”, with 7,000 words.":                          {Facts: understand.Facts{Ask: understand.FactLongest}},
		"Here are the 3 shortest of 3 stories.":                                              {Facts: understand.Facts{Ask: understand.FactShortest, Most: 10}},
		"No author is recorded for “The Well”.":                                              {Scope: only("c"), Facts: understand.Facts{Ask: understand.FactAuthors}},
		"“The Cellar” is tagged horror. You chose that.":                                     {Scope: only("a"), Facts: understand.Facts{Ask: understand.FactGenres}},
		"“The Crow” is tagged horror. That is predicted, and only a best guess.":             {Scope: only("b"), Facts: understand.Facts{Ask: understand.FactGenres}},
		"Chapters 1 to 2 of “The Cellar” have 5 words.":                                      {Scope: only("a"), Chapters: story.Chapters{First: 1, Last: 2}, Facts: understand.Facts{Ask: understand.FactLength}},
	} {
		assert.Equal(t, want, ask(t, shelf(), intent).Text)
	}
	assert.Equal(t, "c", ask(t, shelf(), understand.Intent{Facts: understand.Facts{Ask: understand.FactOldest}}).Stories[0].ID)
}

func TestACountSaysWhatItRestsOn(t *testing.T) {
	l := shelf()
	assert.Empty(t, ask(t, l, understand.Intent{}).Notes)

	l.queue.Files, l.stories[1].Unindexed = 4, 12
	horror := story.Scope{Stories: []string{"a", "b"}, Genre: "horror"}
	for _, facts := range []understand.Facts{{Conditions: []wording.Condition{{Names: []wording.Name{{Kind: story.ChipGenre, Label: "horror"}}}}}, {Among: horror}} {
		reply := ask(t, l, understand.Intent{Scope: horror, Facts: facts})
		assert.Equal(t, "You have 2 horror stories.", reply.Text)
		assert.Equal(t, []string{
			"This rests on predicted genres, which may be wrong, for 1 of the 3 stories looked at.",
			"It leaves out 1 story with no genre so far.",
			"Adding is unfinished: this leaves out 4 files still to be read.",
			"Indexing is unfinished for 1 story, which this includes.",
		}, reply.Notes)
	}
}

func TestHeadingsPastTheLimitAreLeftOut(t *testing.T) {
	limited := shelf()
	limited.withheld = true
	reply := ask(t, limited, understand.Intent{Scope: only("a"), Facts: understand.Facts{Ask: understand.FactChapters}})

	require.Len(t, reply.Chapters, 2)
	assert.Equal(t, []string{"Fog", "Chapter 2"}, []string{reply.Chapters[0].Text, reply.Chapters[1].Text})
	assert.Contains(t, reply.Text, "3 chapters")
}

func TestTheChaptersOfSeveralStoriesAreAChoiceOfStory(t *testing.T) {
	reply, err := catalogue.Answer(t.Context(), shelf(), understand.Intent{Facts: understand.Facts{Ask: understand.FactChapters}})

	require.NoError(t, err)
	assert.Equal(t, story.KindHelp, reply.Kind)
	assert.Len(t, reply.Stories, 3)
}

func TestALongListIsCutButCountedWhole(t *testing.T) {
	var l library
	for i := range 1234 {
		l.stories = append(l.stories, story.Story{ID: strconv.Itoa(i)})
	}
	reply := ask(t, l, understand.Intent{})

	assert.Equal(t, "You have 1,234 stories.", reply.Text)
	assert.Len(t, reply.Stories, 200)
	assert.Equal(t, []string{"The first 200 stories are listed."}, reply.Notes)
}

func TestATieIsNeverBrokenByChance(t *testing.T) {
	l := shelf()
	l.stories[0].Words = l.stories[1].Words
	reply := ask(t, l, understand.Intent{Facts: understand.Facts{Ask: understand.FactLongest}})

	assert.Equal(t, "Of 3 stories, 2 tie for the longest, with 7,000 words.", reply.Text)
	assert.Len(t, reply.Stories, 2)
}
