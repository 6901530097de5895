// Package jobs runs background work: it queues, lists, pauses and cancels it, and gives
// a question the CPU first. A new kind of work is a story.JobKind and a call of Run.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"storyshelf/backend/story"
)

// ErrClosing is the cause with which work is stopped that is to go on after a restart.
var ErrClosing = fmt.Errorf("closing: %w", context.Canceled)

var errPaused = fmt.Errorf("paused: %w", context.Canceled)

// Job describes some work to Run.
type Job struct {
	Kind    story.JobKind
	Subject string
	StoryID string
	// Report, if set, hears the job's progress, with the time that is left.
	Report func(story.Progress)
}

// Work does a job, and ends early if ctx does.
type Work func(ctx context.Context, progress func(story.Progress)) error

// Runner holds the jobs of one process.
type Runner struct {
	*CPU
	open     context.Context // of the standing work
	close    context.CancelCauseFunc
	standing sync.WaitGroup

	mu       sync.Mutex
	jobs     []*job // oldest first
	lastID   int
	changed  chan struct{} // closed and replaced when a job ends or is resumed
	bells    map[story.JobKind]chan struct{}
	observer func([]story.Job)
}

type job struct {
	story.Job
	policy
	cancel    context.CancelFunc
	interrupt context.CancelCauseFunc // ends only the present attempt
}

// New returns a runner that shares the CPU with every process that names the same folder.
func New(dir string) *Runner {
	r := &Runner{CPU: newCPU(dir), changed: make(chan struct{}), bells: map[story.JobKind]chan struct{}{}, observer: func([]story.Job) {}}
	r.open, r.close = context.WithCancelCause(context.Background())
	return r
}

// Run lists a job and does its work, once that is its turn. It returns when the work has
// ended, which includes any time that it spent paused.
func (r *Runner) Run(ctx context.Context, spec Job, work Work) error {
	ctx, cancel := context.WithCancel(inBackground(ctx))
	defer cancel()
	rules := policyOf(spec.Kind)
	j := &job{policy: rules, cancel: cancel, Job: story.Job{
		Kind: spec.Kind, Subject: spec.Subject, StoryID: spec.StoryID, State: story.JobWaiting, CanPause: rules.resumes, CanCancel: !rules.upkeep,
	}}
	r.change(func() { r.add(j) })
	defer r.change(func() { r.remove(j) })
	ctx = introduce(ctx, j.ID)

	for {
		attempt, stop := context.WithCancelCause(ctx)
		err := r.awaitTurn(ctx, j, stop)
		if err == nil {
			err = work(attempt, r.progressOf(j, spec.Report))
		}
		stop(nil)
		if err == nil || ctx.Err() != nil || !errors.Is(context.Cause(attempt), errPaused) {
			return err
		}
	}
}

// awaitTurn waits while a job is paused, or queued behind another.
func (r *Runner) awaitTurn(ctx context.Context, j *job, interrupt context.CancelCauseFunc) error {
	for {
		r.mu.Lock()
		first := r.jobs[slices.IndexFunc(r.jobs, func(other *job) bool { return other.Kind == j.Kind && other.State != story.JobFailed })]
		ready, changed := j.State != story.JobPaused && (!j.queued || first == j), r.changed
		if ready {
			j.State, j.interrupt = story.JobRunning, interrupt
		}
		r.observer(r.list())
		r.mu.Unlock()
		if ready {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// progressOf takes an empty report to mean that the job is resting.
func (r *Runner) progressOf(j *job, report func(story.Progress)) func(story.Progress) {
	return timed(func(p story.Progress) {
		r.change(func() {
			if j.Progress = &p; p.Step == "" {
				j.Progress = nil
			}
		})
		if report != nil {
			report(p)
		}
	})
}

// change edits the jobs, and tells the observer.
func (r *Runner) change(edit func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	edit()
	r.observer(r.list())
}

func (r *Runner) add(j *job) {
	r.lastID++
	j.ID, r.jobs = r.lastID, append(r.jobs, j)
}

func (r *Runner) remove(j *job) {
	r.jobs = slices.DeleteFunc(r.jobs, func(other *job) bool { return other == j })
	r.rouseWaiters()
}

func (r *Runner) rouseWaiters() {
	close(r.changed)
	r.changed = make(chan struct{})
}
