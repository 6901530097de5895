package app

import (
	"context"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/shelf"
)

// App holds the methods that the page can call. Those that take a task report
// on the event "task:<task>", and end early on Cancel(task).
type App struct {
	tasks      *tasks
	background *background

	// Wails may deliver calls while startup is still running, so they wait
	// for opened before they read the fields below it.
	opened  chan struct{}
	ctx     context.Context
	stop    context.CancelFunc
	shelf   *shelf.Shelf
	openErr error
}

func newApp() *App {
	return &App{tasks: newTasks(), opened: make(chan struct{})}
}

func (a *App) startup(ctx context.Context) {
	defer close(a.opened)
	a.ctx, a.stop = context.WithCancel(ctx)
	a.shelf, a.openErr = shelf.Open(a.ctx, shelf.Options{})
	if a.openErr == nil {
		a.background = startBackground(a.ctx, a.shelf, newFeed[Activity](a.emitter("activity")))
	}
}

func (a *App) shutdown(ctx context.Context) {
	if a.awaitShelf() != nil {
		return
	}
	a.stop()
	a.tasks.wait()
	a.background.wait()
	if err := a.shelf.Close(); err != nil {
		runtime.LogErrorf(ctx, "closing the shelf: %v", err)
	}
}

// awaitShelf returns once the shelf is open, or with the reason that it is not.
func (a *App) awaitShelf() error {
	<-a.opened
	return a.openErr
}

func (a *App) emitter(name string) func(event) {
	return func(e event) { runtime.EventsEmit(a.ctx, name, e) }
}

// runTask does work that the page can follow and cancel.
func runTask[News any](a *App, task string, work func(context.Context, *feed[News]) error) error {
	if err := a.awaitShelf(); err != nil {
		return err
	}
	news := newFeed[News](a.emitter("task:" + task))
	defer news.flush()
	return a.tasks.run(a.ctx, task, func(ctx context.Context) error { return work(ctx, news) })
}

// Cancel stops a task.
func (a *App) Cancel(task string) {
	a.tasks.cancel(task)
}
