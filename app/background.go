package app

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// background loads models, follows folders, indexes stories and tends Qdrant before a question needs them.
type background struct {
	shelf   *shelf.Shelf
	news    news
	running sync.WaitGroup

	toPrepare, toWatch bell

	warm bool
	// importing keeps the progress of indexing from flickering through that of an import.
	importing atomic.Bool
	// importErr waits for the next round to report it.
	importErr atomic.Pointer[error]
}

// bell calls for one more round of some work, however often it is rung meanwhile.
type bell chan struct{}

func (b bell) ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}

// repeat works once now and again after each ring, until ctx ends.
func (b bell) repeat(ctx context.Context, work func()) {
	for ctx.Err() == nil {
		work()
		select {
		case <-b:
		case <-ctx.Done():
		}
	}
}

func startBackground(ctx context.Context, s *shelf.Shelf, news news) *background {
	b := &background{shelf: s, news: news, toPrepare: make(bell, 1), toWatch: make(bell, 1)}
	news.store.set(StoreNews{Status: s.StoreStatus()})
	b.running.Go(func() {
		s.KeepStore(ctx, func(status story.StoreStatus, progress *story.Progress) { news.store.set(StoreNews{status, progress}) })
	})
	b.running.Go(func() { b.imported(s.Follow(ctx, b.toWatch, b.importReporter(), b.imported)) })
	b.running.Go(func() {
		b.toPrepare.repeat(ctx, func() {
			var outcome Activity
			err := b.prepare(ctx)
			if importErr := b.importErr.Swap(nil); importErr != nil {
				err = *importErr
			}
			if err != nil && !story.Is(err, story.CodeCanceled) {
				outcome.Error = story.Explain(err)
			}
			news.activity.set(outcome)
		})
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
	if progress.Step == story.StepImport {
		b.importing.Store(true)
	} else if b.importing.Load() {
		return
	}
	b.news.activity.set(Activity{Progress: &progress})
}

func (b *background) importReporter() shelf.Reporter {
	announce := b.news.announcer()
	return shelf.Reporter{Progress: b.report, Addition: func(story.Addition) { announce() }}
}

func (b *background) imported(err error) {
	if err != nil && !story.Is(err, story.CodeCanceled) {
		b.importErr.Store(&err)
	}
	b.news.libraryChanged()
	if wasImporting := b.importing.Swap(false); wasImporting || err != nil {
		b.wake()
	}
}

// wake is for a change to the stories, the settings or the models.
func (b *background) wake() { b.toPrepare.ring() }

// catchUp is for a change to anything at all.
func (b *background) catchUp() {
	b.toPrepare.ring()
	b.toWatch.ring()
}

func (b *background) wait() {
	b.running.Wait()
	b.news.flush()
}

// RetryActivity takes up background work that failed.
func (a *App) RetryActivity() error {
	return a.do(func(o *opening) error {
		o.background.catchUp()
		return nil
	})
}
