package app

import (
	"context"

	"storyshelf/backend/genre/teach"
	"storyshelf/backend/story"
)

// Teaching describes the genre classifier, and any proposal to change it.
func (a *App) Teaching() (story.Teaching, error) {
	return get(a, func(o *opening) (story.Teaching, error) { return o.shelf.Teacher.Teaching(o.ctx) })
}

// Teach adds a lesson to the proposal; no tag changes until ApplyProposal.
func (a *App) Teach(task string, lesson story.Lesson) (story.Teaching, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) (story.Teaching, error) {
		return o.shelf.Teacher.Teach(ctx, lesson, nil)
	})
}

// ApplyProposal puts the proposed classifier to use, if it would still do what the preview with that seal showed.
func (a *App) ApplyProposal(seal string) (story.Teaching, error) {
	return a.changeClassifier(func(t teach.Teacher, ctx context.Context) error { return t.ApplyProposal(ctx, seal) })
}

// DiscardProposal forgets the proposed classifier.
func (a *App) DiscardProposal() (story.Teaching, error) {
	return a.changeClassifier(teach.Teacher.DiscardProposal)
}

// UseClassifier puts one of the classifier's versions to use. Doing so twice is the same as once.
func (a *App) UseClassifier(version int) (story.Teaching, error) {
	return a.changeClassifier(func(t teach.Teacher, ctx context.Context) error { return t.UseClassifier(ctx, version) })
}

// ResetTeaching goes back to the built-in classifier, which can be undone too.
func (a *App) ResetTeaching() (story.Teaching, error) {
	return a.changeClassifier(teach.Teacher.ResetTeaching)
}

// changeClassifier leaves the retagging to the background.
func (a *App) changeClassifier(change func(teach.Teacher, context.Context) error) (story.Teaching, error) {
	return get(a, func(o *opening) (story.Teaching, error) {
		if err := change(o.shelf.Teacher, o.ctx); err != nil {
			return story.Teaching{}, err
		}
		o.wakeIndexing()
		return o.shelf.Teacher.Teaching(o.ctx)
	})
}
