package library

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestASampleOfVectorsIsSpreadOverWhatEndsInTime(t *testing.T) {
	l := open(t, newPath(t))
	doc := document("a", slices.Repeat([]string{"Rain fell. "}, 10)...)
	save(t, l, doc)
	var passages []story.StoredPassage
	for id := range int64(10) {
		passages = append(passages, story.StoredPassage{ID: id + 1})
	}
	embedder, err := l.Embedder(t.Context())
	require.NoError(t, err)
	require.NoError(t, l.SaveVectors(t.Context(), embedder, passages, slices.Repeat([][]float32{{1, 0}}, 10)))
	chapters := func(end, most int) (numbers []int) {
		points, err := l.SampleVectors(t.Context(), doc.ID, end, most)
		require.NoError(t, err)
		for _, point := range points {
			numbers = append(numbers, point.Chapter)
		}
		return numbers
	}

	assert.Equal(t, []int{1, 4, 6, 9}, chapters(math.MaxInt, 4))
	assert.Equal(t, []int{1, 2, 3}, chapters(doc.Chapters[2].End, 4))
	assert.Empty(t, chapters(0, 4))
}
