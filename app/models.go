package app

import (
	"context"

	"storyshelf/backend/story"
)

// Readiness says which models are needed and whether they are installed.
func (a *App) Readiness() (story.Readiness, error) {
	if err := a.awaitShelf(); err != nil {
		return story.Readiness{}, err
	}
	return a.shelf.Readiness(), nil
}

// Setup installs the encoders and a chat model, which becomes the current one.
// An empty model means the current one. The task reports a story.Progress.
func (a *App) Setup(task, model string) error {
	return runTask(a, task, func(ctx context.Context, progress *feed[story.Progress]) error {
		defer a.background.wake() // even a failed setup may leave the encoders ready
		return a.shelf.Setup(ctx, model, progress.set)
	})
}
