package app

import (
	"context"
	"sync"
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
