package shelf_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestStoriesAreFoundByWordsWithNoModel(t *testing.T) {
	s, ctx := openWithSamples(t, t.TempDir()), t.Context()
	var added story.Addition
	text := "Zoë slept. At noon the ferrymen were rowing Zoë to the café. Nobody paid."
	require.NoError(t, s.Importer.AddText(ctx, text, func(a story.Addition) { added = a }))
	find := func(query string, scope story.Scope) story.Found {
		found, err := s.Asker.FindStories(ctx, story.Search{Text: query, Scope: scope})
		require.NoError(t, err)
		return found
	}

	found := find(`cafe "ferrymen were" rows`, story.Scope{})
	require.Equal(t, 1, found.Total)
	line := found.Matches[0].Lines[0]
	assert.Equal(t, "At noon the ferrymen were rowing Zoë to the café.", line.Of(text))
	assert.Equal(t, line.Of(text), line.Text)
	var marked []string
	for _, mark := range line.Marks {
		marked = append(marked, mark.Of(text))
	}
	assert.Equal(t, []string{"ferrymen were", "rowing", "café"}, marked)

	assert.Zero(t, find(`"were ferrymen"`, story.Scope{}).Total)
	assert.Equal(t, 7, find("the", story.Scope{}).Total)
	assert.Zero(t, find("the", story.Scope{Label: "shortlist"}).Total)
	_, err := s.Desk.Label(ctx, []string{added.ID}, []string{" Shortlist "}, nil)
	require.NoError(t, err)
	assert.Equal(t, 1, find("the", story.Scope{Label: "shortlist"}).Total)
}

func TestStoriesAreFoundByMeaning(t *testing.T) {
	s := openIndexed(t)
	found, err := s.Asker.FindStories(t.Context(), story.Search{Text: "cowboys quarrel over fencing the range", ByMeaning: true})
	require.NoError(t, err)
	assert.Equal(t, "Four Strands of Wire", found.Matches[0].Lines[0].Title)
}
