package lookup_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

func catalogue() []story.Story {
	return []story.Story{
		{ID: "a", Title: "The Miller’s Émigré", Path: "/tales/miller.txt"},
		{ID: "b", Title: "Untitled", Path: "/tales/one.txt"},
		{ID: "c", Title: "UNTITLED", Path: "/tales/two.txt"},
		{ID: "d", Title: "A"},
	}
}

func TestAStoryIsFoundByIDTitleOrFileName(t *testing.T) {
	for name, want := range map[string]string{"a": "a", "A": "d", "the miller's émigré": "a", "two.txt": "c"} {
		found, err := lookup.Story(catalogue(), name)
		require.NoError(t, err, name)
		assert.Equal(t, want, found.ID, name)
	}
}

func TestAnAmbiguousTitleListsItsMatches(t *testing.T) {
	_, err := lookup.Story(catalogue(), "untitled")
	assert.ErrorContains(t, err, "b (/tales/one.txt), c (/tales/two.txt)")
}

func TestAScopeThatCannotBeMetIsNeverWidened(t *testing.T) {
	for _, scope := range []story.Scope{
		{Stories: []string{"The Owl"}},
		{Stories: []string{""}},
		{UntilChapter: 2},
		{Stories: []string{"a", "b"}, UntilChapter: 2},
	} {
		_, err := lookup.Scope(catalogue(), scope)
		assert.Error(t, err, "%+v", scope)
	}
}
