package app

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/jobs"
	"storyshelf/backend/shelf"
)

// App holds the methods that the page can call. Those that take a task report
// on the event "task:<task>", and end early on Cancel(task).
type App struct {
	tasks *tasks
	news  news

	// Wails may deliver calls while startup is still running, so they wait for started.
	started chan struct{}
	ctx     context.Context
	stop    context.CancelCauseFunc

	// Every call shares inUse, and closing the shelf takes it alone.
	inUse     sync.RWMutex
	reopening sync.Mutex
	opened    atomic.Pointer[opening]
}

// opening is a shelf until it is closed, or the reason that it did not open.
type opening struct {
	ctx   context.Context
	stop  context.CancelCauseFunc
	shelf *shelf.Shelf
	err   error
}

func newApp() *App {
	a := &App{tasks: newTasks(), started: make(chan struct{})}
	a.news = newNews(a.emitter)
	return a
}

func (a *App) startup(ctx context.Context) {
	defer close(a.started)
	a.ctx, a.stop = context.WithCancelCause(ctx)
	a.open()
}

func (a *App) shutdown() {
	<-a.started
	a.stop(jobs.ErrClosing)
	a.whileClosed(func() {})
}

// window returns the context that Wails' own functions need.
func (a *App) window() context.Context {
	<-a.started
	return a.ctx
}

func (a *App) open() {
	o := new(opening)
	o.ctx, o.stop = context.WithCancelCause(a.ctx)
	if o.err = o.ctx.Err(); o.err == nil {
		o.shelf, o.err = shelf.Open(o.ctx, shelf.Options{})
	}
	if o.err == nil {
		a.news.tend(o.shelf)
	}
	a.opened.Store(o)
}

// whileClosed stops all work and closes the shelf. Unless the app is ending, it opens it again afterwards.
func (a *App) whileClosed(work func()) {
	<-a.started
	a.reopening.Lock()
	defer a.reopening.Unlock()
	o := a.opened.Load()
	o.stop(jobs.ErrClosing)
	a.inUse.Lock()
	defer a.inUse.Unlock()
	if o.err == nil {
		if err := o.shelf.Close(); err != nil {
			runtime.LogErrorf(a.ctx, "closing the shelf: %v", err)
		}
		a.news.flush()
	}
	work()
	a.open()
}

// Reopen tries again to open a shelf that would not, as after mending the settings file.
func (a *App) Reopen() error {
	if a.do(func(*opening) error { return nil }) != nil {
		a.whileClosed(func() {})
	}
	return a.opened.Load().err
}

// do keeps the shelf open for the length of some work.
func (a *App) do(work func(*opening) error) error {
	<-a.started
	a.inUse.RLock()
	defer a.inUse.RUnlock()
	o := a.opened.Load()
	if o.err != nil {
		return o.err
	}
	return work(o)
}

// get is do, for work with a result.
func get[T any](a *App, work func(*opening) (T, error)) (result T, err error) {
	err = a.do(func(o *opening) (err error) {
		result, err = work(o)
		return err
	})
	return result, err
}

func (a *App) emitter(name string) func(event) {
	return func(e event) {
		if a.ctx.Err() == nil { // by shutdown, the web view has been destroyed
			runtime.EventsEmit(a.ctx, name, e)
		}
	}
}
