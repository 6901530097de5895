package app

import (
	"context"
	"sync"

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

// runTask is get, for work that the page can follow and cancel.
func runTask[Result, News any](a *App, task string, work func(context.Context, *opening, *feed[News]) (Result, error)) (Result, error) {
	return get(a, func(o *opening) (result Result, err error) {
		err = follow(o.ctx, a, task, func(ctx context.Context, news *feed[News]) (err error) {
			result, err = work(ctx, o, news)
			return err
		})
		return result, err
	})
}

func follow[News any](ctx context.Context, a *App, task string, work func(context.Context, *feed[News]) error) error {
	news := newFeed[News](a.emitter("task:" + task))
	defer news.flush()
	return a.tasks.run(ctx, task, func(ctx context.Context) error { return work(ctx, news) })
}

// keepIfCancelled has a task that was cancelled give what it had finished, which is never null to the page.
func keepIfCancelled[T any](finished []T, err error) ([]T, error) {
	if story.Is(err, story.CodeCanceled) {
		err = nil
	}
	return append([]T{}, finished...), err
}
