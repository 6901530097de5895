package vector

import (
	"context"
	"fmt"
	"slices"
)

// Source is where the vectors really live.
type Source interface {
	Revisions(ctx context.Context) (map[string]Revision, error)
	Vectors(ctx context.Context, storyID string) (Set, error)
}

// Mirror searches a Store that it first brings into line with a Source, so
// that it sees what other processes have added and removed.
type Mirror struct {
	Source Source
	Store  Store
}

// Search is the Store's search, on current data.
func (m Mirror) Search(ctx context.Context, query []float32, filter Filter, limit int) ([]Hit, error) {
	if err := m.catchUp(ctx, filter.StoryIDs); err != nil {
		return nil, fmt.Errorf("update the vector store: %w", err)
	}
	return m.Store.Search(ctx, query, filter, limit)
}

// catchUp copies only the stories in scope: a question about one story should
// not wait for the whole library to load.
func (m Mirror) catchUp(ctx context.Context, scope []string) error {
	current, err := m.Source.Revisions(ctx)
	if err != nil {
		return err
	}
	held, err := m.Store.Revisions(ctx)
	if err != nil {
		return err
	}
	for id := range held {
		if _, exists := current[id]; !exists {
			if err := m.Store.Delete(ctx, id); err != nil {
				return err
			}
		}
	}
	for id, revision := range current {
		if held[id] == revision || len(scope) > 0 && !slices.Contains(scope, id) {
			continue
		}
		set, err := m.Source.Vectors(ctx, id)
		if err != nil {
			return err
		}
		if err := m.Store.Put(ctx, set); err != nil {
			return err
		}
	}
	return nil
}
