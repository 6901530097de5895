// Package stores serves vectors from whichever store the settings name, and keeps that one up to date.
package stores

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/qdrant"
)

const abandonPatience = 10 * time.Second

// Options are what Stores are built from.
type Options struct {
	Library     *library.Library
	LibraryPath string
	QdrantDir   string
	Jobs        *jobs.Runner
	// Wanted returns the store that the settings name by now.
	Wanted func() Choice
}

// Stores is whichever store is wanted at the moment.
type Stores struct {
	jobs       *jobs.Runner
	wanted     func() Choice
	builtIn    vector.Mirror
	collection string       // on a server
	files      qdrant.Files // the bundled Qdrant's
	stamp      func(context.Context) (string, error)
	attention  chan struct{} // holds a token when the store needs catching up

	mu    sync.Mutex
	inUse chosenStore
	left  chan struct{} // closed when every earlier store has been let go
}

type chosenStore struct {
	Choice
	qdrant *vector.Failover // nil for the built-in store
}

// Open connects to nothing.
func Open(ctx context.Context, options Options) (*Stores, error) {
	id, err := options.Library.ID(ctx)
	// A copy of a library has its id, and must not share its collection.
	name := sha256.Sum256([]byte(id + options.LibraryPath))
	s := &Stores{
		jobs:       options.Jobs,
		wanted:     options.Wanted,
		builtIn:    vector.Mirror{Source: options.Library, Store: exact.New()},
		collection: fmt.Sprintf("storyshelf_%x", name[:8]),
		files:      qdrant.Files(options.QdrantDir),
		stamp:      options.Library.Stamp,
		attention:  make(chan struct{}, 1),
	}
	s.scrub(ctx) // a process may have been killed just after a removal
	return s, err
}

// current follows the settings. It neither connects nor waits, as a store's own
// progress reports call it.
func (s *Stores) current() chosenStore {
	s.mu.Lock()
	defer s.mu.Unlock()
	choice := s.wanted()
	if choice == s.inUse.Choice {
		return s.inUse
	}
	old, earlier, left := s.inUse, s.left, make(chan struct{})
	go func() {
		defer close(left)
		old.leaveFor(choice)
		if earlier != nil {
			<-earlier
		}
	}()
	s.inUse, s.left = chosenStore{Choice: choice}, left
	if choice.Kind != story.StoreBuiltIn {
		s.inUse.qdrant = vector.NewFailover(s.builtIn, s.dial(choice, left), s.callAttention)
	}
	s.callAttention()
	return s.inUse
}

// leaveFor empties a store that is given up, as it would never hear of a story's removal.
func (c chosenStore) leaveFor(next Choice) {
	if c.qdrant == nil {
		return
	}
	if next.Kind != c.Kind || next.Server.URL != c.Server.URL {
		ctx, cancel := context.WithTimeout(context.Background(), abandonPatience)
		defer cancel()
		c.qdrant.Abandon(ctx)
	}
	_ = c.qdrant.Close() // nothing depends on it any more
}

// dial waits until the store before has been left, which may have had the same files.
func (s *Stores) dial(choice Choice, left <-chan struct{}) vector.Dial {
	return func(ctx context.Context, lost func(error)) (remote vector.Remote, err error) {
		select {
		case <-left:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if choice.Kind == story.StoreBundled {
			remote, err = s.startBundled(ctx, choice.Binary, lost)
		} else {
			remote, err = qdrant.Connect(ctx, choice.Server, s.collection)
		}
		if err != nil {
			return nil, err
		}
		return remote, nil
	}
}

// Across runs a change of the settings, and returns when any store that it gives up has been left.
func (s *Stores) Across(change func() error) error {
	before := s.current().Choice
	if err := change(); err != nil {
		return err
	}
	if s.current().Choice != before {
		s.Outdate()
	}
	s.mu.Lock()
	left := s.left
	s.mu.Unlock()
	<-left
	return nil
}

func (s *Stores) callAttention() {
	select {
	case s.attention <- struct{}{}:
	default: // it has been called already
	}
}

// Outdate notes that the library's vectors or genres have changed.
func (s *Stores) Outdate() {
	if store := s.current(); store.qdrant != nil {
		store.qdrant.Outdate()
	}
	s.callAttention() // the bundled Qdrant may have left files, whichever store is in use
}

// Search finds the passages nearest to a vector.
func (s *Stores) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	if store := s.current(); store.qdrant != nil {
		return store.qdrant.Search(ctx, query, filter, limit)
	}
	return s.builtIn.Search(ctx, query, filter, limit)
}

// Close stops any Qdrant that this process runs.
func (s *Stores) Close() error {
	s.mu.Lock()
	last, left := s.inUse, s.left
	s.wanted = func() Choice { return last.Choice } // so that nothing starts after this
	s.mu.Unlock()
	if left != nil {
		<-left
	}
	defer s.scrub(context.Background())
	if last.qdrant == nil {
		return nil
	}
	return last.qdrant.Close()
}
