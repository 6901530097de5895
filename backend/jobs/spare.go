package jobs

import (
	"context"
	"time"

	"github.com/gofrs/flock"
)

const (
	// lookout is how often spare work looks for a waiter, and so the most that it adds to a question.
	lookout = 20 * time.Millisecond
	// lull is how long spare work stays away once it has given way, as more is likely to follow.
	lull = 2 * time.Second
)

// Spare runs long work in the time that nothing else wants. When anything does, work's
// context is cancelled, and it is called again later. It never joins the queue, so two
// pieces of spare work do not keep stopping each other. Within a process they take turns.
func (c *CPU) Spare(ctx context.Context, work func(context.Context) error) error {
	if err := c.spare.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.spare.Release(1)
	for {
		if finished, err := c.trySpare(ctx, work); finished {
			return err
		}
		select {
		case <-time.After(lull):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *CPU) trySpare(ctx context.Context, work func(context.Context) error) (finished bool, err error) {
	if !c.turn.TryAcquire(1) {
		return false, nil
	}
	defer c.turn.Release(1)
	defer c.owner.Close()
	if c.wanted() || heldElsewhere(c.owner) {
		return false, nil
	}
	ctx, giveWay := context.WithCancel(ctx)
	defer giveWay()
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	for ticks := time.Tick(lookout); !c.wanted(); {
		select {
		case err := <-done:
			return true, err
		case <-ticks:
		}
	}
	giveWay()
	return <-done == nil, nil
}

// Want keeps spare work away until done is called.
func (c *CPU) Want() (done func()) {
	c.waiting.Add(1)
	return func() { c.waiting.Add(-1) }
}

// wanted reports to the CPU's owner whether anyone waits for it, in any process.
func (c *CPU) wanted() bool {
	defer c.next.Close()
	return c.waiting.Load() > 0 || heldElsewhere(c.next)
}

// heldElsewhere takes the lock if it is free. One that fails is ignored, as in outwaitOthers.
func heldElsewhere(lock *flock.Flock) bool {
	taken, err := lock.TryLock()
	return err == nil && !taken
}
