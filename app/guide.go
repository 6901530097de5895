package app

import "storyshelf/backend/story"

// StoryGuide returns as much of a guide as has been made and may be told. It is Ready only when the
// whole story is, as that is what StartGuides makes.
func (a *App) StoryGuide(request story.GuideRequest) (story.Guide, error) {
	return get(a, func(o *opening) (story.Guide, error) {
		guide, err := o.shelf.Guides.Read(o.ctx, request)
		if err != nil {
			return guide, err
		}
		unread, err := o.unread(guide.StoryID)
		guide.Ready, guide.SecondsLeft = len(unread) == 0, o.shelf.Guides.Seconds(unread)
		return guide, err
	})
}

// StartGuides queues the guides that are not ready, and returns their stories' ids.
func (a *App) StartGuides(ids []string, asked bool) ([]string, error) {
	return get(a, func(o *opening) (started []string, err error) {
		for _, id := range ids {
			unread, err := o.unread(id)
			if err != nil {
				return started, err
			}
			if len(unread) > 0 {
				o.shelf.Guides.Start(id, asked)
				started = append(started, id)
			}
		}
		return started, nil
	})
}

// unread returns the sections of a whole story that have no note yet.
func (o *opening) unread(id string) ([]story.Passage, error) {
	book, err := o.shelf.Guides.Book(o.ctx, story.GuideRequest{Story: id, AllowSpoilers: true})
	return book.Unread(), err
}

// StoryPeople returns a page for each character, from the text that may be told.
func (a *App) StoryPeople(request story.GuideRequest) ([]story.Person, error) {
	return get(a, func(o *opening) ([]story.Person, error) { return o.shelf.Guides.People(o.ctx, request) })
}

// CorrectCast merges, splits, renames or hides characters, or takes that back. shown is the request that listed them.
func (a *App) CorrectCast(shown story.GuideRequest, correction story.CastCorrection) error {
	return a.edit(func(o *opening) (_ []story.Story, err error) {
		if correction.Seen, err = o.shelf.Guides.Seen(o.ctx, shown); err != nil {
			return nil, err
		}
		return o.shelf.Desk.CorrectCast(o.ctx, shown.Story, correction)
	})
}

// Pitches returns the pitch of each story that has one yet, by id.
func (a *App) Pitches() (map[string]string, error) {
	return get(a, func(o *opening) (map[string]string, error) { return o.shelf.Guides.Pitches(o.ctx, true) })
}
