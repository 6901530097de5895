package app

import (
	"context"
	"sync/atomic"

	"storyshelf/backend/lab/bench"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
)

// Readiness says which models are needed and whether they are installed.
func (a *App) Readiness() (story.Readiness, error) {
	return get(a, func(o *opening) (story.Readiness, error) { return o.shelf.Models.Readiness(), nil })
}

// Setup installs the encoders and a chat model, which becomes the current one.
// An empty id means the current one.
func (a *App) Setup(task, id string) error {
	return a.download(task, (*model.Manager).Setup, id)
}

// Models lists the catalogue's models, and those that the user added.
func (a *App) Models() ([]story.Model, error) {
	return get(a, func(o *opening) ([]story.Model, error) { return o.shelf.Models.List(), nil })
}

// PullModel downloads a model. If it is cancelled, a later pull goes on
// from there, and RemoveModel throws it away.
func (a *App) PullModel(task, id string) error {
	return a.download(task, (*model.Manager).Pull, id)
}

func (a *App) download(task string, fetch func(*model.Manager, context.Context, string, func(story.Progress)) error, id string) error {
	_, err := runTask(a, task, func(ctx context.Context, o *opening) (struct{}, error) {
		// Even a failure may leave ready the models that these wait for.
		defer o.shelf.Jobs.Wake(story.JobIndex, story.JobGuide)
		var fetching atomic.Value
		return struct{}{}, fetch(o.shelf.Models, ctx, id, func(p story.Progress) {
			// Stories are indexed as soon as the encoders are in, while the chat model is still coming.
			if fetching.Swap(p.Subject) != p.Subject {
				o.wakeIndexing()
			}
		})
	})
	return err
}

// UseModel switches to an installed chat model or embedder, and returns when it has
// loaded. A switch that a later one overtakes ends as cancelled.
func (a *App) UseModel(choice story.ModelChoice) error {
	return a.do(func(o *opening) error {
		defer o.wakeIndexing()
		return o.shelf.Models.Use(o.ctx, choice)
	})
}

// AddModel installs a copy of the user's own model, or of those in a copied model
// folder.
func (a *App) AddModel(task string, own story.OwnModel) ([]story.Model, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) ([]story.Model, error) {
		defer o.wakeIndexing()
		return o.shelf.Models.Add(ctx, own, nil)
	})
}

// RemoveModel deletes a model that is not in use, or an unfinished download.
func (a *App) RemoveModel(id string) (story.Model, error) {
	return get(a, func(o *opening) (story.Model, error) { return o.shelf.Models.Remove(id) })
}

// Advise times the chat model for up to a minute, and recommends one.
func (a *App) Advise(task string) (story.Advice, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) (story.Advice, error) {
		return bench.Advise(ctx, o.shelf, nil)
	})
}
