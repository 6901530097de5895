// Package vectortest is the suite that every vector.Store must pass.
package vectortest

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/vector"
)

// Run checks the stores that open makes, each of which must be empty.
func Run(t *testing.T, open func(*testing.T) vector.Store) {
	t.Helper()
	for name, check := range map[string]func(*testing.T, vector.Store){
		"ranks by cosine":            ranksByCosine,
		"filters before it limits":   filtersBeforeItLimits,
		"stops where a story is cut": stopsWhereAStoryIsCut,
		"put replaces a story":       putReplacesAStory,
		"a deleted story stays out":  deletedStoryStaysOut,
		"holds more than a batch":    holdsMoreThanABatch,
		"takes another embedder":     takesAnotherEmbedder,
	} {
		t.Run(name, func(t *testing.T) { check(t, fill(t, open(t))) })
	}
	t.Run("begins empty", func(t *testing.T) {
		store := open(t)
		require.NoError(t, store.Delete(t.Context(), "fox"))
		require.NoError(t, store.Put(t.Context(), vector.Set{StoryID: "fox", Revision: 1}))
		requireHolds(t, store, map[string]vector.Revision{}, nil)
	})
}

// fill stores four points whose likeness to the query falls with their id.
func fill(t *testing.T, store vector.Store) vector.Store {
	t.Helper()
	require.NoError(t, store.Put(t.Context(), vector.Set{StoryID: "fox", Revision: 7, Genres: []string{"fable", "sea story"}, Points: []vector.Point{
		{PassageID: 3, Chapter: 1, End: 100, Vector: []float32{0.6, 0.8}},
		{PassageID: 1, Chapter: 2, End: 200, Vector: []float32{1, 0}},
	}}))
	require.NoError(t, store.Put(t.Context(), vector.Set{StoryID: "hen", Revision: -9, Points: []vector.Point{
		{PassageID: 4, Chapter: 1, End: 100, Vector: []float32{0, 1}},
		{PassageID: 2, Chapter: 3, End: 300, Vector: []float32{0.8, 0.6}},
	}}))
	return store
}

func search(t *testing.T, store vector.Store, filter vector.Filter, limit int) (ids []int64, scores []float64) {
	t.Helper()
	hits, err := store.Search(t.Context(), []float32{1, 0}, filter, limit)
	require.NoError(t, err)
	for _, hit := range hits {
		ids, scores = append(ids, hit.PassageID), append(scores, hit.Score)
	}
	return ids, scores
}

func requireHolds(t *testing.T, store vector.Store, revisions map[string]vector.Revision, ids []int64) {
	t.Helper()
	held, err := store.Revisions(t.Context())
	require.NoError(t, err)
	require.Equal(t, revisions, held)
	found, _ := search(t, store, vector.Filter{}, 10)
	require.Equal(t, ids, found)
}

func ranksByCosine(t *testing.T, store vector.Store) {
	t.Helper()
	ids, scores := search(t, store, vector.Filter{}, 3)
	assert.Equal(t, []int64{1, 2, 3}, ids)
	assert.InDeltaSlice(t, []float64{1, 0.8, 0.6}, scores, 1e-6)
}

func filtersBeforeItLimits(t *testing.T, store vector.Store) {
	t.Helper()
	for _, c := range []struct {
		filter vector.Filter
		want   []int64
	}{
		{vector.Filter{StoryIDs: []string{"hen"}}, []int64{2, 4}},
		{vector.Filter{StoryIDs: []string{"hen", "fox"}}, []int64{1, 2}},
		{vector.Filter{UntilChapter: 1}, []int64{3, 4}},
		{vector.Filter{StoryIDs: []string{"hen"}, UntilChapter: 2}, []int64{4}},
		{vector.Filter{StoryIDs: []string{"hen"}, FromChapter: 2}, []int64{2}},
		{vector.Filter{Genre: "sea story"}, []int64{1, 3}},
		{vector.Filter{Genre: "fable", UntilChapter: 1}, []int64{3}},
		{vector.Filter{Genre: "fable", StoryIDs: []string{"hen"}}, nil},
		{vector.Filter{Genre: "sea"}, nil},
		{vector.Filter{StoryIDs: []string{"owl"}}, nil},
	} {
		ids, _ := search(t, store, c.filter, 2)
		assert.Equal(t, c.want, ids, "%+v", c.filter)
	}
}

func stopsWhereAStoryIsCut(t *testing.T, store vector.Store) {
	t.Helper()
	for _, c := range []struct {
		filter vector.Filter
		want   []int64
	}{
		{vector.Filter{Ends: map[string]int{"fox": 200}}, []int64{1, 2}},
		{vector.Filter{Ends: map[string]int{"fox": 199}}, []int64{2, 3}},
		{vector.Filter{Ends: map[string]int{"fox": 0}}, []int64{2, 4}},
		{vector.Filter{Ends: map[string]int{"fox": 100, "hen": 299}}, []int64{3, 4}},
		{vector.Filter{Ends: map[string]int{"fox": 99, "hen": 0}}, nil},
		{vector.Filter{Ends: map[string]int{"owl": 0}}, []int64{1, 2}},
		{vector.Filter{Ends: map[string]int{"fox": 100}, Genre: "fable"}, []int64{3}},
		{vector.Filter{Ends: map[string]int{"hen": 100}, StoryIDs: []string{"hen"}, FromChapter: 2}, nil},
	} {
		ids, _ := search(t, store, c.filter, 2)
		assert.Equal(t, c.want, ids, "%+v", c.filter)
	}
}

func putReplacesAStory(t *testing.T, store vector.Store) {
	t.Helper()
	points := []vector.Point{{PassageID: 5, Chapter: 1, Vector: []float32{-1, 0}}}
	require.NoError(t, store.Put(t.Context(), vector.Set{StoryID: "fox", Revision: 8, Points: points}))
	requireHolds(t, store, map[string]vector.Revision{"fox": 8, "hen": -9}, []int64{2, 4, 5})
}

func deletedStoryStaysOut(t *testing.T, store vector.Store) {
	t.Helper()
	for range 2 {
		require.NoError(t, store.Delete(t.Context(), "fox"))
		requireHolds(t, store, map[string]vector.Revision{"hen": -9}, []int64{2, 4})
	}
}

func holdsMoreThanABatch(t *testing.T, store vector.Store) {
	t.Helper()
	const stories, longest = 600, 1500
	for i := range stories {
		set := vector.Set{StoryID: strconv.Itoa(i), Revision: math.MaxInt64 - vector.Revision(i)}
		for j := 0; j == 0 || i == 0 && j < longest; j++ {
			set.Points = append(set.Points, vector.Point{PassageID: int64(10 + i*longest + j), Chapter: 1, Vector: []float32{0, 1}})
		}
		require.NoError(t, store.Put(t.Context(), set))
	}
	held, err := store.Revisions(t.Context())
	require.NoError(t, err)
	assert.Len(t, held, stories+2)
	assert.EqualValues(t, math.MaxInt64-1, held["1"])
	found, _ := search(t, store, vector.Filter{StoryIDs: []string{"0"}}, 2*longest)
	assert.Len(t, found, longest)
}

func takesAnotherEmbedder(t *testing.T, store vector.Store) {
	t.Helper()
	require.NoError(t, store.Delete(t.Context(), "hen"))
	points := []vector.Point{{PassageID: 1, Chapter: 1, Vector: []float32{0, 0, 1}}}
	require.NoError(t, store.Put(t.Context(), vector.Set{StoryID: "fox", Revision: 8, Points: points}))
	hits, err := store.Search(t.Context(), []float32{0, 0, 1}, vector.Filter{}, 10)
	require.NoError(t, err)
	assert.Equal(t, []vector.Hit{{PassageID: 1, Score: 1}}, hits)
}
