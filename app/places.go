package app

import "storyshelf/backend/story"

// ListChapters returns a story's chapters, and spares the page its text.
func (a *App) ListChapters(id string) ([]story.Chapter, error) {
	return get(a, func(o *opening) ([]story.Chapter, error) { return o.shelf.Library.Chapters(o.ctx, id) })
}

// SavePosition remembers the byte that a story is being read at.
func (a *App) SavePosition(id string, offset int) error {
	return a.do(func(o *opening) error { return o.shelf.Library.SavePosition(o.ctx, id, offset) })
}

// SaveShown remembers a byte of a story that is only being looked at.
func (a *App) SaveShown(id string, offset int) error {
	return a.do(func(o *opening) error { return o.shelf.Library.SaveShown(o.ctx, id, offset) })
}

// LimitSpoilers sets or removes a story's spoiler limit.
func (a *App) LimitSpoilers(id string, choice story.LimitChoice) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.LimitSpoilers(o.ctx, id, choice) })
}
