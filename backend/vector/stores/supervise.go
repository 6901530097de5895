package stores

import (
	"context"
	"time"

	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// A store that has failed is tried again after a pause that doubles between these.
const (
	firstRetry = time.Second
	lastRetry  = time.Minute
)

// Status tells which vector store is serving, as last seen. It connects to nothing.
func (s *Stores) Status() story.StoreStatus {
	store := s.current()
	status := story.StoreStatus{Chosen: store.Kind, InUse: story.StoreBuiltIn, Name: "the built-in store", Warning: store.Server.Warning()}
	if store.qdrant == nil {
		return status
	}
	const meanwhile = " The built-in store is answering meanwhile."
	switch state := store.qdrant.State(); {
	case story.Is(state.Failure, story.CodeBusy):
		status.Name += ", as another Storyshelf is running Qdrant"
	case state.Failure != nil:
		status.Notice = story.Explain(state.Failure).Message + meanwhile
	case state.Emptied && !s.jobs.IsRunning(story.JobIndex):
		status.Notice = "Qdrant does not have this library’s vectors, so they are being copied to it." + meanwhile
	case state.Remote != "" && !state.Emptied:
		status.InUse, status.Name = store.Kind, state.Remote
	}
	return status
}

// Flush brings Qdrant up to date if this run has left it behind. A failure
// is no error, as the built-in store serves; Status tells of it.
func (s *Stores) Flush(ctx context.Context, progress func(story.Progress)) {
	if store := s.current(); store.qdrant != nil {
		if state := store.qdrant.State(); state.Behind && state.Failure == nil {
			s.CatchUp(ctx, progress)
		}
	}
}

// CatchUp brings the chosen store up to date, and reports whether it is well.
func (s *Stores) CatchUp(ctx context.Context, report func(story.Progress)) bool {
	s.scrub(ctx)
	store := s.current()
	if store.qdrant == nil {
		return true
	}
	err := s.jobs.Run(ctx, jobs.Job{Kind: story.JobSync, Report: report}, func(ctx context.Context, progress func(story.Progress)) error {
		return store.qdrant.CatchUp(ctx, func(done, total int) {
			progress(story.Progress{Step: story.StepSync, Done: int64(done), Total: int64(total)})
		})
	})
	return err == nil
}

// Supervise keeps Qdrant running and up to date until ctx ends, and reports the status as it changes.
func (s *Stores) Supervise(ctx context.Context, report func(story.StoreStatus)) {
	var store Choice
	for pause := firstRetry; ctx.Err() == nil; {
		if now := s.current().Choice; now != store {
			store, pause = now, firstRetry
		}
		began := time.Now()
		well := s.CatchUp(ctx, func(story.Progress) { report(s.Status()) })
		report(s.Status())
		if well {
			select {
			case <-s.attention:
			case <-ctx.Done():
			}
			report(s.Status())
		}
		if time.Since(began) > lastRetry {
			pause = firstRetry
		}
		if !well || s.failed() {
			s.awaitRetry(ctx, store, pause)
			pause = min(2*pause, lastRetry)
		}
	}
}

func (s *Stores) failed() bool {
	store := s.current()
	return store.qdrant != nil && store.qdrant.State().Failure != nil
}

// awaitRetry waits out a pause, unless another store is chosen first.
func (s *Stores) awaitRetry(ctx context.Context, failed Choice, pause time.Duration) {
	for over := time.After(pause); s.current().Choice == failed; {
		select {
		case <-s.attention:
			s.scrub(ctx)
		case <-over:
			return
		case <-ctx.Done():
			return
		}
	}
}
