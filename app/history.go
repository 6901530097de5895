package app

import "storyshelf/backend/story"

// History lists the versions of a story, oldest first.
func (a *App) History(id string) ([]story.Version, error) {
	return get(a, func(o *opening) ([]story.Version, error) { return o.shelf.Desk.History(o.ctx, id) })
}

// CompareVersions returns what changed between two versions of a story. Version 0 is the empty page.
func (a *App) CompareVersions(id string, from, to int) (story.Redline, error) {
	return get(a, func(o *opening) (story.Redline, error) { return o.shelf.Desk.Compare(o.ctx, id, from, to) })
}

// RestoreVersion makes a version of a story current again, and keeps the text that it displaces.
func (a *App) RestoreVersion(id string, version int) error {
	return a.changeText(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.Restore(o.ctx, id, version) })
}

// UndoReplace takes back the Replace that gave a story its text, and offers the draft again.
func (a *App) UndoReplace(id string) error {
	return a.changeText(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.UndoReplace(o.ctx, id) })
}

// changeText has the new text indexed, and shown wherever the old one is.
func (a *App) changeText(change func(*opening) ([]story.Story, error)) error {
	return a.edit(func(o *opening) ([]story.Story, error) {
		defer a.news.libraryChanged()
		defer o.wakeIndexing()
		return change(o)
	})
}
