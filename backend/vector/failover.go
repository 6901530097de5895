package vector

import (
	"context"
	"errors"
	"sync"
	"time"
)

// searchPatience is far more than a healthy server needs, and all that a stalled one may cost a question.
const searchPatience = 3 * time.Second

// Remote is a Store in another process.
type Remote interface {
	Store
	// Name describes it for people.
	Name() string
	// Drop deletes everything that it holds.
	Drop(ctx context.Context) error
	Close() error
}

// Dial connects to a Remote, which may call lost, from any goroutine, if it dies later.
type Dial func(ctx context.Context, lost func(error)) (Remote, error)

// State tells whether a Failover's remote store is serving.
type State struct {
	Remote  string // its name, while it is connected
	Behind  bool   // it needs CatchUp
	Emptied bool   // it was found to hold nothing
	Failure error
}

// Failover searches a remote store while that is well and up to date, and a local
// one otherwise. So a question never waits for copying, or meets a deleted story.
type Failover struct {
	local     Mirror
	dial      Dial
	attention func()

	open  context.Context // ends at Close
	close context.CancelFunc
	busy  sync.Mutex // held to connect and to copy

	mu     sync.Mutex
	remote Remote
	state  State
}

// NewFailover connects to nothing yet. It calls attention, which must not block,
// when it comes to need CatchUp.
func NewFailover(local Mirror, dial Dial, attention func()) *Failover {
	f := &Failover{local: local, dial: dial, attention: attention}
	f.open, f.close = context.WithCancel(context.Background())
	return f
}

// State returns how things stood when the remote store was last used.
func (f *Failover) State() State {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.state
}

// Search is a Store's search, on current data.
func (f *Failover) Search(ctx context.Context, query []float32, filter Filter, limit int) ([]Hit, error) {
	f.connectForSearch(ctx)
	if remote := f.connected(); remote != nil {
		hits, served, err := f.searchRemote(ctx, remote, query, filter, limit)
		if served {
			return hits, nil
		}
		if err != nil && ctx.Err() == nil {
			f.fail(remote, err)
		}
	}
	return f.local.Search(ctx, query, filter, limit)
}

// connectForSearch leaves a store that has failed, is behind or is slow to start to CatchUp.
func (f *Failover) connectForSearch(ctx context.Context) {
	if state := f.State(); state.Failure != nil || state.Behind || !f.busy.TryLock() {
		return
	}
	defer f.busy.Unlock()
	ctx, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	if _, err := f.connect(ctx); err != nil {
		f.Outdate()
	}
}

func (f *Failover) searchRemote(ctx context.Context, remote Remote, query []float32, filter Filter, limit int) (hits []Hit, served bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, searchPatience)
	defer cancel()
	behind, err := Mirror{Source: f.local.Source, Store: remote}.lag(ctx, filter.StoryIDs)
	if err != nil {
		return nil, false, err
	}
	if behind.stories() > 0 {
		f.change(func(s *State) { s.Behind, s.Emptied = true, behind.empty })
		f.attention()
	}
	if behind.stories() > 0 || behind.empty {
		return nil, false, nil
	}
	hits, err = remote.Search(ctx, query, filter, limit)
	return hits, err == nil, err
}

// Outdate notes that the source has changed.
func (f *Failover) Outdate() {
	f.change(func(s *State) { s.Behind = true })
	f.attention()
}

// CatchUp connects if need be, and copies what has changed.
func (f *Failover) CatchUp(ctx context.Context, progress func(done, total int)) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(f.open, cancel)()
	f.busy.Lock()
	defer f.busy.Unlock()

	remote, err := f.connect(ctx)
	if err != nil {
		return err
	}
	err = Mirror{Source: f.local.Source, Store: remote}.catchUp(ctx, nil, progress)
	if err == nil {
		f.change(func(s *State) { s.Behind, s.Emptied = false, false })
	} else if ctx.Err() == nil {
		f.fail(remote, err)
	}
	return err
}

// Abandon deletes what the remote store holds, if it can be reached. Only Close may follow.
func (f *Failover) Abandon(ctx context.Context) {
	f.close()
	f.busy.Lock()
	defer f.busy.Unlock()
	remote := f.connected()
	if remote == nil && f.State().Failure == nil {
		if remote, _ = f.dial(ctx, func(error) {}); remote != nil {
			defer remote.Close()
		}
	}
	if remote != nil {
		_ = remote.Drop(ctx) // a store that is being left is often one that has failed
	}
}

// Close lets the remote store go. Searches go on, in the local one.
func (f *Failover) Close() error {
	f.close()
	return f.Without(func() error { return nil })
}

// Without lets the remote store go, and connects to none until work is over. CatchUp is then due.
func (f *Failover) Without(work func() error) (err error) {
	f.busy.Lock()
	defer f.busy.Unlock()
	if remote := f.connected(); remote != nil && f.disconnect(remote, nil) {
		err = remote.Close()
	}
	return errors.Join(err, work())
}

// connect needs f.busy.
func (f *Failover) connect(ctx context.Context) (Remote, error) {
	if remote := f.connected(); remote != nil {
		return remote, nil
	}
	if err := errors.Join(f.open.Err(), ctx.Err()); err != nil {
		return nil, err
	}
	dialed := make(chan Remote, 1)
	defer close(dialed)
	remote, err := f.dial(ctx, func(cause error) {
		if remote, ok := <-dialed; ok {
			f.fail(remote, cause)
		}
	})
	if err != nil {
		if ctx.Err() == nil {
			f.change(func(s *State) { s.Failure = err })
		}
		return nil, err
	}
	f.change(func(s *State) { f.remote, s.Remote, s.Failure = remote, remote.Name(), nil })
	dialed <- remote
	return remote, nil
}

func (f *Failover) fail(remote Remote, cause error) {
	if f.disconnect(remote, cause) {
		_ = remote.Close() // it has failed already
		f.attention()
	}
}

// disconnect reports whether remote was the one in use.
func (f *Failover) disconnect(remote Remote, cause error) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.remote != remote {
		return false
	}
	f.remote, f.state = nil, State{Behind: true, Failure: cause}
	return true
}

func (f *Failover) connected() Remote {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.remote
}

func (f *Failover) change(edit func(*State)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit(&f.state)
}
