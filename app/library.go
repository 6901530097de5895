package app

import (
	"context"

	"storyshelf/backend/library/desk"
	"storyshelf/backend/story"
)

// ListStories returns the stories in a scope.
func (a *App) ListStories(scope story.Scope) ([]story.Story, error) {
	return get(a, func(o *opening) ([]story.Story, error) { return o.shelf.Desk.List(o.ctx, scope) })
}

// ShowStory returns a story with its text.
func (a *App) ShowStory(id string) (story.Document, error) {
	return get(a, func(o *opening) (story.Document, error) { return o.shelf.Desk.Show(o.ctx, id) })
}

// StoryStats measures a story, as far as its spoiler limit allows or, with toPlace, as far as it has been read.
func (a *App) StoryStats(id string, toPlace bool) (story.Stats, error) {
	return get(a, func(o *opening) (story.Stats, error) {
		return o.shelf.Asker.Stats(o.ctx, id, story.Question{ToPlace: toPlace})
	})
}

// FindStories searches the library. The task reports nothing, but can be cancelled.
func (a *App) FindStories(task string, search story.Search) (story.Found, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) (story.Found, error) {
		return o.shelf.Asker.FindStories(ctx, search)
	})
}

// RenameStory gives a story a title and an author that edits to its file leave alone.
func (a *App) RenameStory(id, title, author string) error {
	return a.edit(func(o *opening) ([]story.Story, error) {
		return o.shelf.Desk.Rename(o.ctx, id, desk.Names{Title: &title, Author: &author})
	})
}

// TagStories sets the genres of stories. With none, each goes back to its predicted one.
func (a *App) TagStories(ids, genres []string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.Tag(o.ctx, ids, genres) })
}

// LabelStories adds labels to stories, and takes others off them.
func (a *App) LabelStories(ids, add, remove []string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.Label(o.ctx, ids, add, remove) })
}

// NoteStory gives a story the user's own note. An empty one clears it.
func (a *App) NoteStory(id, note string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.Remark(o.ctx, id, note) })
}

// RemoveStories takes stories off the shelf, and leaves their files alone.
func (a *App) RemoveStories(ids []string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.Remove(o.ctx, ids...) })
}

// ReplaceDraft gives a story's text to the one that it is a draft of, which takes its place.
func (a *App) ReplaceDraft(id string) error {
	return a.edit(func(o *opening) ([]story.Story, error) {
		defer o.wakeIndexing() // to tag the new text
		return o.shelf.Desk.ReplaceDraft(o.ctx, id)
	})
}

// KeepBothDrafts declines the offer to replace an earlier draft with a story.
func (a *App) KeepBothDrafts(id string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.KeepBothDrafts(o.ctx, id) })
}

// OfferDraft undoes KeepBothDrafts.
func (a *App) OfferDraft(id, earlierID string) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.OfferDraft(o.ctx, id, earlierID) })
}

// edit sends the page no stories, as it lists them all again.
func (a *App) edit(change func(*opening) ([]story.Story, error)) error {
	_, err := get(a, change)
	return err
}
