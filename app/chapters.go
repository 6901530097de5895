package app

import "storyshelf/backend/story"

// StoryContents returns a story's chapters, with any doubts about them and any better ones.
func (a *App) StoryContents(id string) (story.Contents, error) {
	return get(a, func(o *opening) (story.Contents, error) { return o.shelf.Desk.Contents(o.ctx, id) })
}

// ListChapters is for menus. Unlike StoryContents, it does not read the text.
func (a *App) ListChapters(id string) ([]story.NumberedChapter, error) {
	return get(a, func(o *opening) ([]story.NumberedChapter, error) { return o.shelf.Asker.Chapters(o.ctx, id) })
}

// StartChapter begins one with the paragraph that holds a byte. With no title, that paragraph gives it.
func (a *App) StartChapter(id string, offset int, title string) (story.Contents, error) {
	return a.redivide(func(o *opening) (story.Contents, error) { return o.shelf.Desk.StartChapter(o.ctx, id, offset, title) })
}

// JoinChapter makes a chapter part of the one before. The first becomes front matter.
func (a *App) JoinChapter(id string, number int) (story.Contents, error) {
	return a.redivide(func(o *opening) (story.Contents, error) { return o.shelf.Desk.JoinChapter(o.ctx, id, number) })
}

// RenameChapter changes a chapter's title.
func (a *App) RenameChapter(id string, number int, title string) (story.Contents, error) {
	return a.redivide(func(o *opening) (story.Contents, error) { return o.shelf.Desk.RenameChapter(o.ctx, id, number, title) })
}

// AnswerChapterOffer takes the better chapters that are on offer, or keeps the story's own.
func (a *App) AnswerChapterOffer(id string, take bool) (story.Contents, error) {
	return a.redivide(func(o *opening) (story.Contents, error) { return o.shelf.Desk.AnswerOffer(o.ctx, id, take) })
}

// redivide has the new passages indexed, and the new chapters shown wherever the old ones are.
func (a *App) redivide(change func(*opening) (story.Contents, error)) (story.Contents, error) {
	return get(a, func(o *opening) (story.Contents, error) {
		defer a.news.libraryChanged()
		defer o.wakeIndexing()
		return change(o)
	})
}
