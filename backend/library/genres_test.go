package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAPersonsTagOutlivesPredictionsAndEdits(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	predict := func(doc story.Document, genre string) story.Story {
		require.NoError(t, library.SaveReading(ctx, doc, "encoder", story.GenreReading{Vectors: [][]float32{{1, 0}, {0, 1}}}))
		require.NoError(t, library.SavePredictions(ctx, "head", "encoder", []story.Prediction{{StoryID: "a", Genre: genre, Unsure: true}}))
		stories, err := library.Stories(ctx)
		require.NoError(t, err)
		return stories[0]
	}
	first, edited := document("a", "It rained."), document("a", "It snowed.")
	save(t, library, first)
	assert.Equal(t, story.TagPredicted, predict(first, "noir").GenreSource)

	require.NoError(t, library.SetTags(ctx, []string{"a"}, []string{"farce", "epic"}))
	save(t, library, edited)
	predict(first, "stale")
	waiting, _, err := library.Untagged(ctx, nil, "head", 10)
	require.NoError(t, err)
	assert.Len(t, waiting, 1, "a verdict on the old text does not count")

	tagged := predict(edited, "western")
	assert.Equal(t, []string{"farce", "epic"}, tagged.Genres)
	assert.Equal(t, story.TagPerson, tagged.GenreSource)
	assert.False(t, tagged.GenreUnsure)

	require.NoError(t, library.SetTags(ctx, []string{"a"}, nil))
	assert.Equal(t, []string{"western"}, predict(edited, "western").Genres)
}
