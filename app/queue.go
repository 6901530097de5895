package app

import (
	"context"

	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

// Queue counts the files and passages that are waiting.
func (a *App) Queue() (story.Queue, error) {
	return get(a, func(o *opening) (story.Queue, error) { return o.shelf.Library.Queue(o.ctx) })
}

// PauseIndexing stops tagging and embedding until ResumeIndexing, even past a restart.
func (a *App) PauseIndexing() (story.Queue, error) { return a.steer((*library.Library).PauseQueue) }

// ResumeIndexing takes up what was paused or cancelled.
func (a *App) ResumeIndexing() (story.Queue, error) { return a.steer((*library.Library).ResumeQueue) }

// CancelIndexing empties the queue. Stories that were stored stay, to be found by their words.
func (a *App) CancelIndexing() (story.Queue, error) { return a.steer((*library.Library).CancelQueue) }

func (a *App) steer(change func(*library.Library, context.Context) error) (story.Queue, error) {
	return get(a, func(o *opening) (story.Queue, error) {
		if err := change(o.shelf.Library, o.ctx); err != nil {
			return story.Queue{}, err
		}
		o.wakeAll()
		return o.shelf.Library.Queue(o.ctx)
	})
}
