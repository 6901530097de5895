package shelf

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os/exec"
	"sync"
	"time"

	"storyshelf/backend/internal/native"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/qdrant"
)

const abandonPatience = 10 * time.Second

// storeChoice is the part of the settings that picks a vector store.
type storeChoice struct {
	kind   story.StoreKind // never StoreAuto
	binary string
	server qdrant.Server
}

func chooseStore(s story.Settings) storeChoice {
	switch {
	case s.Store == story.StoreServer:
		return storeChoice{kind: s.Store, server: qdrant.Server{URL: s.QdrantURL, APIKey: s.QdrantAPIKey, CAFile: s.QdrantCAFile}}
	case s.Store == story.StoreBundled, s.Store == story.StoreAuto && (s.QdrantBinary != "" || hasQdrant(s)):
		return storeChoice{kind: story.StoreBundled, binary: qdrantBinary(s)}
	default:
		return storeChoice{kind: story.StoreBuiltIn}
	}
}

func qdrantBinary(s story.Settings) string { return cmp.Or(s.QdrantBinary, native.Qdrant()) }

func hasQdrant(s story.Settings) bool {
	_, err := exec.LookPath(qdrantBinary(s))
	return err == nil
}

// vectors is whichever store the settings name at the moment.
type vectors struct {
	wanted     func() storeChoice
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
	storeChoice
	qdrant *vector.Failover // nil for the built-in store
}

func (s *Shelf) wireVectors(ctx context.Context) error {
	id, err := s.library.ID(ctx)
	// A copy of a library has its id, and must not share its collection.
	name := sha256.Sum256([]byte(id + s.paths.Library()))
	s.vectors = &vectors{
		wanted: func() storeChoice {
			if s.scratchDir != "" {
				return storeChoice{kind: story.StoreBuiltIn}
			}
			return chooseStore(s.chosen().Settings)
		},
		builtIn:    vector.Mirror{Source: s.library, Store: exact.New()},
		collection: fmt.Sprintf("storyshelf_%x", name[:8]),
		files:      qdrant.Files(cmp.Or(s.scratchDir, qdrantDir(s.paths))),
		stamp:      s.library.Stamp,
		attention:  make(chan struct{}, 1),
	}
	s.vectors.scrub(ctx) // a process may have been killed just after a removal
	return err
}

// current follows the settings. It neither connects nor waits, as a store's own
// progress reports call it.
func (v *vectors) current() chosenStore {
	v.mu.Lock()
	defer v.mu.Unlock()
	choice := v.wanted()
	if choice == v.inUse.storeChoice {
		return v.inUse
	}
	old, earlier, left := v.inUse, v.left, make(chan struct{})
	go func() {
		defer close(left)
		old.leaveFor(choice)
		if earlier != nil {
			<-earlier
		}
	}()
	v.inUse, v.left = chosenStore{storeChoice: choice}, left
	if choice.kind != story.StoreBuiltIn {
		v.inUse.qdrant = vector.NewFailover(v.builtIn, v.dial(choice, left), v.callAttention)
	}
	v.callAttention()
	return v.inUse
}

// leaveFor empties a store that is given up, as it would never hear of a story's removal.
func (c chosenStore) leaveFor(next storeChoice) {
	if c.qdrant == nil {
		return
	}
	if next.kind != c.kind || next.server.URL != c.server.URL {
		ctx, cancel := context.WithTimeout(context.Background(), abandonPatience)
		defer cancel()
		c.qdrant.Abandon(ctx)
	}
	_ = c.qdrant.Close() // nothing depends on it any more
}

// dial waits until the store before has been left, which may have had the same files.
func (v *vectors) dial(choice storeChoice, left <-chan struct{}) vector.Dial {
	return func(ctx context.Context, lost func(error)) (remote vector.Remote, err error) {
		select {
		case <-left:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if choice.kind == story.StoreBundled {
			remote, err = v.startBundled(ctx, choice.binary, lost)
		} else {
			remote, err = qdrant.Connect(ctx, choice.server, v.collection)
		}
		if err != nil {
			return nil, err
		}
		return remote, nil
	}
}

// changeFrom follows a change of the settings, and returns when the old store has been left.
func (v *vectors) changeFrom(before storeChoice) {
	if v.current().storeChoice != before {
		v.outdate()
	}
	v.mu.Lock()
	left := v.left
	v.mu.Unlock()
	<-left
}

func (v *vectors) callAttention() {
	select {
	case v.attention <- struct{}{}:
	default: // it has been called already
	}
}

// outdate notes that the library's vectors or genres have changed.
func (v *vectors) outdate() {
	if store := v.current(); store.qdrant != nil {
		store.qdrant.Outdate()
	}
	v.callAttention() // the bundled Qdrant may have left files, whichever store is in use
}

func (v *vectors) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	if store := v.current(); store.qdrant != nil {
		return store.qdrant.Search(ctx, query, filter, limit)
	}
	return v.builtIn.Search(ctx, query, filter, limit)
}

func (v *vectors) close() error {
	v.mu.Lock()
	last, left := v.inUse, v.left
	v.wanted = func() storeChoice { return last.storeChoice } // so that nothing starts after this
	v.mu.Unlock()
	if left != nil {
		<-left
	}
	defer v.scrub(context.Background())
	if last.qdrant == nil {
		return nil
	}
	return last.qdrant.Close()
}
