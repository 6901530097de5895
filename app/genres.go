package app

import (
	"context"

	"storyshelf/backend/story"
)

// ClassifyFiles finds the genres of files and folders, and stores nothing. The
// task reports every result so far.
func (a *App) ClassifyFiles(task string, paths []string) ([]story.Classified, error) {
	results := []story.Classified{}
	err := runTask(a, task, func(ctx context.Context, o *opening, soFar *feed[[]story.Classified]) error {
		return o.shelf.Classify(ctx, paths, func(result story.Classified) {
			results = append(results, result)
			soFar.set(results)
		})
	})
	if story.Is(err, story.CodeCanceled) {
		return results, nil
	}
	return results, err
}

// ClassifyText finds the genres of pasted text, and stores nothing.
func (a *App) ClassifyText(text string) (story.Classified, error) {
	return get(a, func(o *opening) (story.Classified, error) { return o.shelf.ClassifyText(o.ctx, text) })
}

// ChooseExportFile shows the system's save dialog, and returns "" if it is dismissed.
func (a *App) ChooseExportFile() (string, error) {
	return a.chooseSaveFile("Export tags", "genres.csv")
}

// ExportTags writes the genres and labels of the stories in a scope to a CSV file.
func (a *App) ExportTags(path string, scope story.Scope) error {
	return a.do(func(o *opening) error { return o.shelf.ExportTags(o.ctx, scope, path) })
}
