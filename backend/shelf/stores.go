package shelf

import (
	"context"
	"time"

	"storyshelf/backend/story"
)

// A store that has failed is tried again after a pause that doubles between these.
const (
	firstRetry = time.Second
	lastRetry  = time.Minute
)

// StoreStatus tells which vector store is serving, as last seen. It connects to nothing.
func (s *Shelf) StoreStatus() story.StoreStatus {
	store := s.vectors.current()
	status := story.StoreStatus{Chosen: store.kind, InUse: story.StoreBuiltIn, Name: "the built-in store", Warning: store.server.Warning()}
	if store.qdrant == nil {
		return status
	}
	const meanwhile = " The built-in store is answering meanwhile."
	switch state := store.qdrant.State(); {
	case story.Is(state.Failure, story.CodeBusy):
		status.Name += ", as another Storyshelf is running Qdrant"
	case state.Failure != nil:
		status.Notice = story.Explain(state.Failure).Message + meanwhile
	case state.Emptied && !s.indexingNow.Load():
		status.Notice = "Qdrant does not have this library’s vectors, so they are being copied to it." + meanwhile
	case state.Remote != "" && !state.Emptied:
		status.InUse, status.Name = store.kind, state.Remote
	}
	return status
}

// SettleStore brings Qdrant up to date if this run has left it behind. A failure
// is no error, as the built-in store serves; StoreStatus tells of it.
func (s *Shelf) SettleStore(ctx context.Context, progress func(story.Progress)) {
	if store := s.vectors.current(); store.qdrant != nil {
		if state := store.qdrant.State(); state.Behind && state.Failure == nil {
			s.catchUp(ctx, progress)
		}
	}
}

// catchUp reports whether the chosen store is well.
func (s *Shelf) catchUp(ctx context.Context, progress func(story.Progress)) bool {
	s.vectors.scrub(ctx)
	store := s.vectors.current()
	return store.qdrant == nil || store.qdrant.CatchUp(ctx, func(done, total int) {
		progress(story.Progress{Step: story.StepSync, Done: int64(done), Total: int64(total)})
	}) == nil
}

// KeepStore keeps Qdrant running and up to date until ctx ends. It reports the
// status as it changes, with the progress of any copying.
func (s *Shelf) KeepStore(ctx context.Context, report func(story.StoreStatus, *story.Progress)) {
	var store storeChoice
	for pause := firstRetry; ctx.Err() == nil; {
		if now := s.vectors.current().storeChoice; now != store {
			store, pause = now, firstRetry
		}
		began := time.Now()
		well := s.catchUp(ctx, func(p story.Progress) { report(s.StoreStatus(), &p) })
		report(s.StoreStatus(), nil)
		if well {
			select {
			case <-s.vectors.attention:
			case <-ctx.Done():
			}
			report(s.StoreStatus(), nil)
		}
		if time.Since(began) > lastRetry {
			pause = firstRetry
		}
		if !well || s.vectors.failed() {
			s.vectors.awaitRetry(ctx, store, pause)
			pause = min(2*pause, lastRetry)
		}
	}
}

func (v *vectors) failed() bool {
	store := v.current()
	return store.qdrant != nil && store.qdrant.State().Failure != nil
}

// awaitRetry waits out a pause, unless another store is chosen first.
func (v *vectors) awaitRetry(ctx context.Context, failed storeChoice, pause time.Duration) {
	for over := time.After(pause); v.current().storeChoice == failed; {
		select {
		case <-v.attention:
			v.scrub(ctx)
		case <-over:
			return
		case <-ctx.Done():
			return
		}
	}
}
