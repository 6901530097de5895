package jobs

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// Go starts work that lasts until Close.
func (r *Runner) Go(work func(context.Context)) { r.standing.Go(func() { work(r.open) }) }

// Keep does a round of work now, and one more after each Wake of its kind, until Close.
func (r *Runner) Keep(kind story.JobKind, round func(context.Context) error) {
	bell := r.Bell(kind)
	r.Go(func(ctx context.Context) {
		for ctx.Err() == nil {
			r.Settle(kind, round(ctx))
			select {
			case <-bell:
			case <-ctx.Done():
			}
		}
	})
}

// Settle records how a round of standing work ended. A failure is listed until the next round of its kind ends.
func (r *Runner) Settle(kind story.JobKind, err error) { r.SettleJob(Job{Kind: kind}, err) }

// SettleJob is Settle for work on one story, whose failure the success of another does not clear.
// Only the latest failure of a kind is listed, as one cause tends to fail a whole queue.
func (r *Runner) SettleJob(spec Job, err error) {
	failed := err != nil && !story.Is(err, story.CodeCanceled)
	r.change(func() {
		r.jobs = slices.DeleteFunc(r.jobs, func(j *job) bool {
			return j.Kind == spec.Kind && j.State == story.JobFailed && (failed || j.StoryID == spec.StoryID)
		})
		if failed {
			r.add(&job{Job: story.Job{Kind: spec.Kind, Subject: spec.Subject, StoryID: spec.StoryID, State: story.JobFailed, Error: story.Explain(err)}})
		}
	})
}

// Wake calls for one more round of some kinds of standing work, however often it is called meanwhile.
func (r *Runner) Wake(kinds ...story.JobKind) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, kind := range kinds {
		r.ring(kind)
	}
}

// Bell is what Wake rings, for standing work that waits on other things too.
func (r *Runner) Bell(kind story.JobKind) <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.bells[kind] == nil {
		r.bells[kind] = make(chan struct{}, 1)
	}
	return r.bells[kind]
}

func (r *Runner) ring(kind story.JobKind) {
	select {
	case r.bells[kind] <- struct{}{}:
	default: // it has been rung already, or nothing listens
	}
}

// Close stops the standing work with ErrClosing, and waits for it.
func (r *Runner) Close() {
	r.close(ErrClosing)
	r.standing.Wait()
}
