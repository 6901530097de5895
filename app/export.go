package app

import (
	"context"

	"storyshelf/backend/story"
)

// ExportLibrary writes the stories, with their tags, chats and taught genres, to a ZIP file
// that AddStories takes back.
func (a *App) ExportLibrary(task, path string) (story.Exported, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) (story.Exported, error) {
		return o.shelf.Desk.Export(ctx, path)
	})
}

// ExportTags writes a row on each story in a scope to a CSV file.
func (a *App) ExportTags(path string, scope story.Scope) error {
	return a.do(func(o *opening) error {
		pitches, err := o.shelf.Guides.Pitches(o.ctx, false)
		if err != nil {
			return err
		}
		return o.shelf.Desk.ExportTags(o.ctx, scope, pitches, path)
	})
}

// ExportGuide writes as much of a guide as may be told to a Markdown file.
func (a *App) ExportGuide(path string, request story.GuideRequest) error {
	return a.do(func(o *opening) error { return o.shelf.Guides.Export(o.ctx, request, path) })
}

// ExportChat writes a chat with its quotations to a Markdown file.
func (a *App) ExportChat(id, path string) error {
	return a.do(func(o *opening) error { return o.shelf.Desk.ExportChat(o.ctx, id, path, false) })
}

// ExportTable writes the answers to a question that was asked of each story to a CSV file.
func (a *App) ExportTable(path, question string, rows []story.Row) error {
	return a.do(func(o *opening) error { return o.shelf.Desk.ExportTable(path, question, rows) })
}
