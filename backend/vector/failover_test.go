package vector_test

import (
	"context"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/qdrant"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// source gives each story one point.
type source map[string]int64

func (s source) Revisions(context.Context) (map[string]vector.Revision, error) {
	revisions := map[string]vector.Revision{}
	for id, passage := range s {
		revisions[id] = vector.Revision(passage)
	}
	return revisions, nil
}

func (s source) Vectors(_ context.Context, id string) (vector.Set, error) {
	return vector.Set{StoryID: id, Revision: vector.Revision(s[id]), Points: []vector.Point{{PassageID: s[id], Chapter: 1, Vector: []float32{1, 0}}}}, nil
}

// counted counts the searches that reach it.
type counted struct {
	vector.Remote
	searches int
}

func (c *counted) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	c.searches++
	return c.Remote.Search(ctx, query, filter, limit)
}

func TestTheRemoteStoreServesOnlyWhileItIsUpToDate(t *testing.T) {
	ctx, stories := t.Context(), source{"fox": 1, "hen": 2}
	store, err := qdrant.Connect(ctx, qdranttest.NewServer(t).Server, "stories")
	require.NoError(t, err)
	remote := &counted{Remote: store}
	failover := vector.NewFailover(vector.Mirror{Source: stories, Store: exact.New()},
		func(context.Context, func(error)) (vector.Remote, error) { return remote, nil }, func() {})
	defer failover.Close()

	for name, change := range map[string]func(){
		"a story is added":       func() { stories["owl"] = 3 },
		"a story is edited":      func() { stories["hen"] = 4 },
		"a story is removed":     func() { delete(stories, "fox") },
		"the collection is lost": func() { require.NoError(t, store.Drop(ctx)) },
	} {
		change()
		remote.searches = 0
		for searches := range 2 {
			hits, err := failover.Search(ctx, []float32{1, 0}, vector.Filter{}, 10)
			require.NoError(t, err)
			var found []int64
			for _, hit := range hits {
				found = append(found, hit.PassageID)
			}
			assert.ElementsMatch(t, slices.Collect(maps.Values(stories)), found, name)
			assert.Equal(t, searches, remote.searches, name)
			assert.Equal(t, searches == 0, failover.State().Behind, name)
			require.NoError(t, failover.CatchUp(ctx, func(int, int) {}))
		}
	}
}

func TestAStoreThatNeverStartsCostsOneQuestionAMoment(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		failover := vector.NewFailover(vector.Mirror{Source: source{"fox": 1}, Store: exact.New()},
			func(ctx context.Context, _ func(error)) (vector.Remote, error) { <-ctx.Done(); return nil, ctx.Err() }, func() {})
		began := time.Now()
		for range 10 {
			hits, err := failover.Search(t.Context(), []float32{1, 0}, vector.Filter{}, 10)
			require.NoError(t, err)
			require.Len(t, hits, 1)
		}
		assert.Equal(t, 3*time.Second, time.Since(began))
	})
}
