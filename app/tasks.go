package app

import (
	"context"
	"sync"

	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// tasks lets work be cancelled by the id that the page gave it.
type tasks struct {
	mu      sync.Mutex
	cancels map[string]context.CancelFunc
	// Wails runs each call in a goroutine, so a cancel can overtake its task.
	early map[string]bool
}

func newTasks() *tasks {
	return &tasks{cancels: map[string]context.CancelFunc{}, early: map[string]bool{}}
}

func (t *tasks) run(ctx context.Context, id string, work func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if !t.begin(ctx, id, cancel) {
		return context.Canceled
	}
	defer t.end(id)
	return work(ctx)
}

func (t *tasks) begin(ctx context.Context, id string, cancel context.CancelFunc) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.early[id] || ctx.Err() != nil {
		delete(t.early, id)
		return false
	}
	t.cancels[id] = cancel
	return true
}

func (t *tasks) end(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.cancels, id)
}

func (t *tasks) cancel(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if cancel, ok := t.cancels[id]; ok {
		cancel()
	} else {
		t.early[id] = true
	}
}

// Cancel stops a task.
func (a *App) Cancel(task string) { a.tasks.cancel(task) }

// runTask is get, for work that the page can cancel. The event "job:" + task
// names the work's entry in Jobs, which has its progress.
func runTask[Result any](a *App, task string, work func(context.Context, *opening) (Result, error)) (Result, error) {
	emit := a.emitter("job:" + task)
	return get(a, func(o *opening) (result Result, err error) {
		ctx := jobs.OnBegin(o.ctx, func(id int) { emit(event{Seq: id, Value: id}) })
		err = a.tasks.run(ctx, task, func(ctx context.Context) (err error) {
			result, err = work(ctx, o)
			return err
		})
		return result, err
	})
}

// newsOf is for a task that has more to tell than a job does. Flush it before the task returns.
func newsOf[News any](a *App, task string) *feed[News] {
	return newFeed[News](a.emitter("task:" + task))
}

// keepIfCancelled has a task that was cancelled give what it had finished, which is never null to the page.
func keepIfCancelled[T any](finished []T, err error) ([]T, error) {
	if story.Is(err, story.CodeCanceled) {
		err = nil
	}
	return append([]T{}, finished...), err
}
