package vector

import (
	"context"
	"fmt"
	"slices"
)

// Source is where the vectors really live.
type Source interface {
	// Revisions lists the stories that have any vectors.
	Revisions(ctx context.Context) (map[string]Revision, error)
	Vectors(ctx context.Context, storyID string) (Set, error)
}

// Mirror searches a Store that it first brings into line with a Source, so
// that it sees what other processes have added and removed.
type Mirror struct {
	Source Source
	Store  Store
}

// Search is the Store's search, on current data. It copies only the stories in
// scope: a question about one story should not wait for the whole library to load.
func (m Mirror) Search(ctx context.Context, query []float32, filter Filter, limit int) ([]Hit, error) {
	if err := m.catchUp(ctx, filter.StoryIDs, func(int, int) {}); err != nil {
		return nil, fmt.Errorf("update the vector store: %w", err)
	}
	return m.Store.Search(ctx, query, filter, limit)
}

// lag is how a store differs from its source.
type lag struct {
	removed, changed []string
	empty            bool // the store holds nothing at all
}

func (l lag) stories() int { return len(l.removed) + len(l.changed) }

func (m Mirror) lag(ctx context.Context, scope []string) (lag, error) {
	current, err := m.Source.Revisions(ctx)
	if err != nil {
		return lag{}, err
	}
	held, err := m.Store.Revisions(ctx)
	behind := lag{empty: len(held) == 0}
	for id := range held {
		if _, exists := current[id]; !exists {
			behind.removed = append(behind.removed, id)
		}
	}
	for id, revision := range current {
		if held[id] != revision && (len(scope) == 0 || slices.Contains(scope, id)) {
			behind.changed = append(behind.changed, id)
		}
	}
	return behind, err
}

func (m Mirror) catchUp(ctx context.Context, scope []string, progress func(done, total int)) error {
	behind, err := m.lag(ctx, scope)
	if err != nil {
		return err
	}
	for _, id := range behind.removed {
		if err := m.Store.Delete(ctx, id); err != nil {
			return err
		}
	}
	for i, id := range behind.changed {
		progress(i, len(behind.changed))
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
