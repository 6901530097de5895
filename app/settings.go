package app

import (
	"context"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Settings returns the settings, with their secrets hidden.
func (a *App) Settings() (story.Settings, error) {
	return get(a, func(o *opening) (story.Settings, error) { return o.shelf.Settings() })
}

// Machine describes what the settings have to work with.
func (a *App) Machine() (story.Machine, error) {
	return get(a, func(o *opening) (story.Machine, error) { return o.shelf.Machine(), nil })
}

// Configure changes one setting, by its JSON name, and returns them all. An empty
// value restores its default. The data folder is changed by MoveData.
func (a *App) Configure(key, value string) (story.Settings, error) {
	return get(a, func(o *opening) (story.Settings, error) {
		defer o.wakeIndexing()
		if err := o.shelf.Configure(o.ctx, key, value); err != nil {
			return story.Settings{}, err
		}
		return o.shelf.Settings()
	})
}

// TraceDelivery tells whether the last traces reached the collector.
func (a *App) TraceDelivery() (story.TraceDelivery, error) {
	return get(a, func(o *opening) (story.TraceDelivery, error) { return o.shelf.TraceDelivery(o.ctx) })
}

// SendTestTrace sends the collector a trace of no work, and tells whether it arrived.
func (a *App) SendTestTrace() (story.TraceDelivery, error) {
	return get(a, func(o *opening) (story.TraceDelivery, error) { return o.shelf.SendTestTrace(o.ctx) })
}

// MoveData cancels every other task, and moves the library and the models to a
// folder, or with "" to the usual place. The task reports a story.Progress.
func (a *App) MoveData(task, folder string) (err error) {
	progress := newsOf[story.Progress](a, task)
	defer progress.flush()
	a.whileClosed(func() {
		err = a.tasks.run(a.ctx, task, func(ctx context.Context) error {
			return shelf.MoveData(ctx, folder, progress.set)
		})
	})
	return err
}
