package app

import (
	"context"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Readiness says which models are needed and whether they are installed.
func (a *App) Readiness() (story.Readiness, error) {
	return get(a, func(o *opening) (story.Readiness, error) { return o.shelf.Readiness(), nil })
}

// Setup installs the encoders and a chat model, which becomes the current one.
// An empty model means the current one. The task reports a story.Progress.
func (a *App) Setup(task, model string) error {
	return a.download(task, (*shelf.Shelf).Setup, model)
}

// Models lists the catalogue's models, and those that the user added.
func (a *App) Models() ([]story.Model, error) {
	return get(a, func(o *opening) ([]story.Model, error) { return o.shelf.Models(), nil })
}

// PullModel downloads a model. Cancelling the task pauses it: a later pull goes on
// from there, and RemoveModel throws it away. The task reports a story.Progress.
func (a *App) PullModel(task, id string) error {
	return a.download(task, (*shelf.Shelf).PullModel, id)
}

func (a *App) download(task string, fetch func(*shelf.Shelf, context.Context, string, func(story.Progress)) error, id string) error {
	return a.do(func(o *opening) error {
		defer o.background.wake() // even a failure may leave the encoders ready
		return follow(o.ctx, a, task, func(ctx context.Context, progress *feed[story.Progress]) error {
			return fetch(o.shelf, ctx, id, progress.set)
		})
	})
}

// UseModel switches to an installed chat model or embedder, and returns when it has
// loaded. A switch that a later one overtakes ends as cancelled.
func (a *App) UseModel(choice story.ModelChoice) error {
	return a.do(func(o *opening) error {
		defer o.background.wake()
		return o.shelf.UseModel(o.ctx, choice)
	})
}

// AddModel installs a copy of the user's own model, or of those in a copied model
// folder. The task reports a story.Progress.
func (a *App) AddModel(task string, own story.OwnModel) ([]story.Model, error) {
	return runTask(a, task, func(ctx context.Context, o *opening, progress *feed[story.Progress]) ([]story.Model, error) {
		defer o.background.wake()
		return o.shelf.AddModel(ctx, own, progress.set)
	})
}

// RemoveModel deletes a model that is not in use, or an unfinished download.
func (a *App) RemoveModel(id string) (story.Model, error) {
	return get(a, func(o *opening) (story.Model, error) { return o.shelf.RemoveModel(id) })
}

// Advise times the chat model for up to a minute, and recommends one. The task reports a story.Progress.
func (a *App) Advise(task string) (story.Advice, error) {
	return runTask(a, task, func(ctx context.Context, o *opening, progress *feed[story.Progress]) (story.Advice, error) {
		return o.shelf.Advise(ctx, progress.set)
	})
}
