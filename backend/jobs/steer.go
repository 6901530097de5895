package jobs

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// List returns the jobs that are worth showing, oldest first.
func (r *Runner) List() []story.Job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.list()
}

func (r *Runner) list() []story.Job {
	listed := []story.Job{}
	for _, j := range r.jobs {
		if !j.quiet || j.Progress != nil || j.State == story.JobPaused {
			listed = append(listed, j.Job)
		}
	}
	return listed
}

// Observe has the List passed to observer whenever a job begins, moves on or ends. The observer must not call the runner.
func (r *Runner) Observe(observer func([]story.Job)) { r.change(func() { r.observer = observer }) }

type beginKey struct{}

// OnBegin has began told the id of each job that is Run with the returned context,
// so that a caller can find its own in the List.
func OnBegin(ctx context.Context, began func(id int)) context.Context {
	return context.WithValue(ctx, beginKey{}, began)
}

// introduce returns the context for the job's work, whose own jobs are not the caller's.
func introduce(ctx context.Context, id int) context.Context {
	if began, ok := ctx.Value(beginKey{}).(func(int)); ok {
		began(id)
	}
	return context.WithValue(ctx, beginKey{}, nil)
}

// IsRunning reports whether a job of some kind is at work.
func (r *Runner) IsRunning(kind story.JobKind) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.jobs, func(j *job) bool { return j.Kind == kind && j.State == story.JobRunning })
}

// Pause stops a job that CanPause, until Resume.
func (r *Runner) Pause(id int) {
	r.steer(id, func(j *job) {
		if j.CanPause && j.State == story.JobRunning {
			j.State = story.JobPaused
			j.interrupt(errPaused)
		}
	})
}

// Resume lets a paused job go on, or tries a failed one again.
func (r *Runner) Resume(id int) {
	r.steer(id, func(j *job) {
		switch j.State {
		case story.JobPaused:
			j.State = story.JobWaiting
			r.rouseWaiters()
		case story.JobFailed:
			r.remove(j)
			r.ring(j.Kind)
		}
	})
}

// Cancel ends a job that CanCancel, or takes a failed one off the list.
func (r *Runner) Cancel(id int) {
	r.steer(id, func(j *job) {
		if j.State == story.JobFailed {
			r.remove(j)
		} else if j.CanCancel {
			j.cancel()
		}
	})
}

// steer passes over a job that has ended, as a click may come late.
func (r *Runner) steer(id int, edit func(*job)) {
	r.change(func() {
		if at := slices.IndexFunc(r.jobs, func(j *job) bool { return j.ID == id }); at >= 0 {
			edit(r.jobs[at])
		}
	})
}
