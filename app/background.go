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

// StoreNews is the state of the vector store, with the progress of any copying to
// it. The event "store" reports its changes.
type StoreNews struct {
	Status   story.StoreStatus `json:"status"`
	Progress *story.Progress   `json:"progress,omitempty"`
}

// background loads models, indexes stories and tends Qdrant before a question needs them.
type background struct {
	shelf    *shelf.Shelf
	activity *feed[Activity]
	wanted   chan struct{}
	running  sync.WaitGroup
	warm     bool
}

// startBackground works once now and again after each wake, until ctx ends.
func startBackground(ctx context.Context, s *shelf.Shelf, activity *feed[Activity], store *feed[StoreNews]) *background {
	b := &background{shelf: s, activity: activity, wanted: make(chan struct{}, 1)}
	store.set(StoreNews{Status: s.StoreStatus()})
	b.running.Go(func() {
		defer store.flush()
		s.KeepStore(ctx, func(status story.StoreStatus, progress *story.Progress) { store.set(StoreNews{status, progress}) })
	})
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
	// Once is enough: more rounds would load a model that was unloaded for being idle.
	// One that may not fit waits until it is asked for.
	if models.Ready && !b.warm && models.Chat.Warning == "" {
		b.report(story.Progress{Step: story.StepLoad, Subject: models.Chat.ID})
		warmErr = b.shelf.Warm(ctx) // indexing needs no chat model, so it goes on regardless
		b.warm = warmErr == nil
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
	return get(a, func(*opening) (Activity, error) { return a.activity.get(), nil })
}

// Store returns the state of the vector store at this moment.
func (a *App) Store() (StoreNews, error) {
	return get(a, func(o *opening) (StoreNews, error) {
		return StoreNews{o.shelf.StoreStatus(), a.store.get().Progress}, nil
	})
}

// RetryActivity takes up background work that failed.
func (a *App) RetryActivity() error {
	return a.do(func(o *opening) error {
		o.background.wake()
		return nil
	})
}
