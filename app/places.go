package app

import "storyshelf/backend/story"

// Bookmark is where a story is open, in bytes.
type Bookmark struct {
	// Read is the reading place, if that has moved.
	Read *int `json:"read,omitempty"`
	// Shown is the place in sight, which a search or a citation may have led to.
	Shown int `json:"shown"`
}

// SaveBookmark returns the reading state that the story then has. It takes both places, as a closing page gets no second call.
func (a *App) SaveBookmark(id string, mark Bookmark) (string, error) {
	return get(a, func(o *opening) (string, error) {
		if mark.Read != nil {
			if err := o.shelf.Library.SavePosition(o.ctx, id, *mark.Read); err != nil {
				return "", err
			}
		}
		if mark.Read == nil || *mark.Read != mark.Shown {
			if err := o.shelf.Library.SaveShown(o.ctx, id, mark.Shown); err != nil {
				return "", err
			}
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

// LimitSpoilers sets or removes a story's spoiler limit.
func (a *App) LimitSpoilers(id string, choice story.LimitChoice) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.LimitSpoilers(o.ctx, id, choice) })
}
