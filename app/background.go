package app

import (
	"context"
	"errors"
	"slices"
	"sync"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Activity is what the app is doing unasked, or why it could not. The event
// "activity" reports its changes.
type Activity struct {
	Progress *story.Progress `json:"progress,omitempty"`
	Error    *story.Error    `json:"error,omitempty"`
}

// background loads models and indexes stories before a question needs them.
type background struct {
	shelf    *shelf.Shelf
	activity *feed[Activity]
	wanted   chan struct{}
	running  sync.WaitGroup
}

// startBackground works once now and again after each wake, until ctx ends.
func startBackground(ctx context.Context, s *shelf.Shelf, activity *feed[Activity]) *background {
	b := &background{shelf: s, activity: activity, wanted: make(chan struct{}, 1)}
	b.running.Go(func() {
		defer activity.flush()
		for {
			var outcome Activity
			if err := b.prepare(ctx); err != nil && !story.Is(err, story.CodeCanceled) {
				outcome.Error = story.Explain(err)
			}
			activity.set(outcome)
			select {
			case <-b.wanted:
			case <-ctx.Done():
				return
			}
		}
	})
	return b
}

func (b *background) prepare(ctx context.Context) error {
	models := b.shelf.Readiness()
	if slices.ContainsFunc(models.Encoders, func(m story.Model) bool { return !m.Installed }) {
		return nil
	}
	var warmErr error
	if models.Ready {
		b.report(story.Progress{Step: story.StepLoad, Subject: models.Chat.ID})
		warmErr = b.shelf.Warm(ctx) // indexing needs no chat model, so it goes on regardless
	}
	return errors.Join(warmErr, b.shelf.Index(ctx, b.report))
}

func (b *background) report(progress story.Progress) {
	b.activity.set(Activity{Progress: &progress})
}

func (b *background) wake() {
	select {
	case b.wanted <- struct{}{}:
	default: // a round is already due
	}
}

func (b *background) wait() { b.running.Wait() }

// Activity returns the background work of this moment.
func (a *App) Activity() (Activity, error) {
	if err := a.awaitShelf(); err != nil {
		return Activity{}, err
	}
	return a.background.activity.get(), nil
}

// RetryActivity takes up background work that failed.
func (a *App) RetryActivity() error {
	if err := a.awaitShelf(); err != nil {
		return err
	}
	a.background.wake()
	return nil
}
