package app

import "storyshelf/backend/story"

// SavePosition remembers the byte that a story is being read at, and returns the reading state that it then has.
func (a *App) SavePosition(id string, offset int) (string, error) {
	return get(a, func(o *opening) (string, error) {
		if err := o.shelf.Library.SavePosition(o.ctx, id, offset); err != nil {
			return "", err
		}
		read, err := o.shelf.Library.StoriesByID(o.ctx, []string{id})
		if err != nil {
			return "", err
		}
		return string(read[0].State), nil
	})
}

// MarkStories sets the reading state of stories. With none, it follows their reading places again.
func (a *App) MarkStories(ids []string, state string) error {
	return a.edit(func(o *opening) ([]story.Story, error) {
		return o.shelf.Desk.Mark(o.ctx, ids, story.ReadingState(state))
	})
}

// SaveShown remembers a byte of a story that is only being looked at.
func (a *App) SaveShown(id string, offset int) error {
	return a.do(func(o *opening) error { return o.shelf.Library.SaveShown(o.ctx, id, offset) })
}

// LimitSpoilers sets or removes a story's spoiler limit.
func (a *App) LimitSpoilers(id string, choice story.LimitChoice) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.LimitSpoilers(o.ctx, id, choice) })
}
