// Package exact is the built-in vector store. It compares a query with every
// point in scope, in memory.
package exact

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"gonum.org/v1/gonum/blas/blas32"

	"storyshelf/backend/vector"
)

// Store is a vector.Store.
type Store struct {
	mu   sync.RWMutex
	sets map[string]vector.Set
}

// New returns an empty store.
func New() *Store { return &Store{sets: map[string]vector.Set{}} }

// Put replaces the points of a story. It keeps the set's slices.
func (s *Store) Put(_ context.Context, set vector.Set) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sets[set.StoryID] = set; len(set.Points) == 0 {
		delete(s.sets, set.StoryID)
	}
	return nil
}

// Delete drops a story's points.
func (s *Store) Delete(_ context.Context, storyID string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.sets, storyID)
	return nil
}

// Revisions tells which stories the store holds.
func (s *Store) Revisions(context.Context) (map[string]vector.Revision, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	revisions := make(map[string]vector.Revision, len(s.sets))
	for id, set := range s.sets {
		revisions[id] = set.Revision
	}
	return revisions, nil
}

// Search returns the best points among those that pass the filter.
func (s *Store) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	best := make([]vector.Hit, 0, limit+1)
	for id, set := range s.sets {
		if len(filter.StoryIDs) > 0 && !slices.Contains(filter.StoryIDs, id) || filter.Genre != "" && !slices.Contains(set.Genres, filter.Genre) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		end, limited := filter.Ends[id]
		for _, point := range set.Points {
			if point.Chapter < filter.FromChapter || filter.UntilChapter > 0 && point.Chapter > filter.UntilChapter || limited && point.End > end {
				continue
			}
			if len(point.Vector) != len(query) {
				return nil, fmt.Errorf("a query of %d dimensions met a vector of %d", len(query), len(point.Vector))
			}
			hit := vector.Hit{PassageID: point.PassageID, Score: dot(query, point.Vector)}
			if at, _ := slices.BinarySearchFunc(best, hit, bestFirst); at < limit {
				best = slices.Insert(best, at, hit)[:min(len(best)+1, limit)]
			}
		}
	}
	return best, nil
}

// bestFirst breaks ties by id, so that map order never shows in a result.
func bestFirst(a, b vector.Hit) int {
	return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.PassageID, b.PassageID))
}

func dot(a, b []float32) float64 {
	return float64(blas32.Implementation().Sdot(len(a), a, 1, b, 1))
}
