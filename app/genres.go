package app

import (
	"context"

	"storyshelf/backend/story"
)

// ClassifyFiles finds the genres of files and folders, and stores nothing. The
// task reports every result so far.
func (a *App) ClassifyFiles(task string, paths []string) ([]story.Classified, error) {
	soFar := newsOf[[]story.Classified](a, task)
	defer soFar.flush()
	return keepIfCancelled(runTask(a, task, func(ctx context.Context, o *opening) (results []story.Classified, err error) {
		err = o.shelf.Classify(ctx, paths, func(result story.Classified) {
			results = append(results, result)
			soFar.set(results)
		})
		return results, err
	}))
}

// ClassifyText finds the genres of pasted text, and stores nothing.
func (a *App) ClassifyText(text string) (story.Classified, error) {
	return get(a, func(o *opening) (story.Classified, error) { return o.shelf.ClassifyText(o.ctx, text) })
}
