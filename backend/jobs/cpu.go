package jobs

import (
	"context"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/semaphore"
)

const (
	// patience bounds the wait for another process, which may have been suspended.
	patience = 5 * time.Second
	poll     = 10 * time.Millisecond
)

// CPU lets one model run at a time, as two together are far slower than in turn.
// A question goes next, whichever process asks it. Then come jobs, which take short
// turns one after another, and last Spare work.
type CPU struct {
	turn *semaphore.Weighted
	// A job passes jobGate before it queues for its turn, so that a question never waits behind two.
	jobGate *semaphore.Weighted
	// spare lines up the spare work, which would otherwise go to whoever had just finished some.
	spare   *semaphore.Weighted
	waiting atomic.Int32
	// A process holds next while it waits for owner, so that the owner cannot cut in again.
	next, owner *flock.Flock
}

type backgroundKey struct{}

func inBackground(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

func newCPU(dir string) *CPU {
	return &CPU{
		turn:    semaphore.NewWeighted(1),
		jobGate: semaphore.NewWeighted(1),
		spare:   semaphore.NewWeighted(1),
		next:    flock.New(filepath.Join(dir, "cpu-next.lock")),
		owner:   flock.New(filepath.Join(dir, "cpu.lock")),
	}
}

// Do runs work when its turn has come.
func (c *CPU) Do(ctx context.Context, work func() error) error {
	if ctx.Value(backgroundKey{}) != nil {
		if err := c.jobGate.Acquire(ctx, 1); err != nil {
			return err
		}
		defer c.jobGate.Release(1)
	}
	served := c.Want()
	err := c.turn.Acquire(ctx, 1)
	if served(); err != nil {
		return err
	}
	defer c.turn.Release(1)
	c.outwaitOthers(ctx)
	defer c.owner.Close()
	if err := ctx.Err(); err != nil {
		return err
	}
	return work()
}

// outwaitOthers ignores a lock that fails: the work is then only slower.
func (c *CPU) outwaitOthers(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	defer c.next.Close()
	if isNext, _ := c.next.TryLockContext(ctx, poll); isNext {
		_, _ = c.owner.TryLockContext(ctx, poll)
	}
}

// Get is Do for work with a result.
func Get[T any](ctx context.Context, r *Runner, work func() (T, error)) (result T, err error) {
	err = r.Do(ctx, func() (err error) {
		result, err = work()
		return err
	})
	return result, err
}
