package hub

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"github.com/cenkalti/backoff/v5"

	"storyshelf/backend/story"
)

// patience says how long to put up with a failing network.
type patience struct {
	connect     time.Duration
	stall       time.Duration // silence that ends a request
	firstWait   time.Duration // doubles with each failure in a row
	longestWait time.Duration // a server that asks for longer is left to the user
	tries       uint
}

// defaultPatience rides out about half a minute without a network.
func defaultPatience() patience {
	return patience{
		connect:     6 * time.Second, // leaves room for a resolver's second server, tried after 5 s
		stall:       30 * time.Second,
		firstWait:   time.Second,
		longestWait: 5 * time.Minute, // the hub's quotas run for so long
		tries:       6,
	}
}

// attempt makes one request. It is canceled if it goes too long without
// calling alive.
type attempt func(ctx context.Context, alive func()) error

// retry repeats try until it works, fails for good or has used up its tries.
func (r *remote) retry(ctx context.Context, try attempt) error {
	waits := &backoff.ExponentialBackOff{
		InitialInterval:     r.patience.firstWait,
		MaxInterval:         r.patience.longestWait,
		Multiplier:          2,
		RandomizationFactor: 0.2,
	}
	_, err := backoff.Retry(ctx, func() (struct{}, error) {
		return struct{}{}, r.schedule(r.watch(ctx, try))
	}, backoff.WithBackOff(waits), backoff.WithMaxTries(r.patience.tries), backoff.WithMaxElapsedTime(0), backoff.WithNotify(r.announce))

	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err == nil || isFinal(err) {
		return err
	}
	if server, ok := errors.AsType[*serverError](err); ok {
		return story.Errorf(story.CodeNetwork,
			"The hub has %s, but its download server %s; try again later, or on a network that does not block that server.",
			r.model.Name, server).Because(err)
	}
	if busy, ok := errors.AsType[*busyError](err); ok {
		return story.Errorf(story.CodeNetwork,
			"%s is too busy to send %s (status %d); try again later, and the download will go on where it stopped.",
			busy.host, r.model.Name, busy.status).Because(err)
	}
	return story.Errorf(story.CodeNetwork,
		"The download of %s keeps breaking off; check your internet connection and try again, and it will go on where it stopped.",
		r.model.Name).Because(err)
}

// announce tells of a wait that a server has asked for, which can last minutes.
func (r *remote) announce(err error, wait time.Duration) {
	if _, asked := errors.AsType[*backoff.RetryAfterError](err); asked {
		r.onWait(wait)
	}
}

func (r *remote) watch(ctx context.Context, try attempt) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(r.patience.stall, cancel)
	defer watchdog.Stop()
	return try(ctx, func() { watchdog.Reset(r.patience.stall) })
}

// schedule marks err with when, if ever, the next try should come.
func (r *remote) schedule(err error) error {
	busy, isBusy := errors.AsType[*busyError](err)
	switch {
	case isFinal(err), isBusy && busy.wait > r.patience.longestWait:
		return backoff.Permanent(err)
	case isBusy && busy.wait > 0:
		return errors.Join(err, &backoff.RetryAfterError{Duration: busy.wait})
	default:
		return err
	}
}

// isFinal reports whether trying again is useless: the failure has been put
// into words for the user, or it is the disk's.
func isFinal(err error) bool {
	_, explained := errors.AsType[*story.Error](err)
	_, disk := errors.AsType[*fs.PathError](err)
	return explained || disk
}
