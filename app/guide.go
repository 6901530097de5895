package app

import "storyshelf/backend/story"

// StoryGuide returns as much of a guide as has been made and may be told. It is Ready only when the
// whole story is, as that is what StartGuides makes. Its pitch keeps to a limit, but not to the reading place.
func (a *App) StoryGuide(request story.GuideRequest) (story.Guide, error) {
	return get(a, func(o *opening) (story.Guide, error) {
		guide, err := o.shelf.Guides.Read(o.ctx, request)
		if err != nil {
			return guide, err
		}
		if request.ToPlace {
			further, err := o.shelf.Guides.Read(o.ctx, story.GuideRequest{Story: guide.StoryID})
			if err != nil {
				return guide, err
			}
			guide.Pitch = further.Pitch
		}
		whole, err := o.wholeGuide(guide.StoryID)
		guide.Ready, guide.SecondsLeft = whole.Ready, whole.SecondsLeft
		return guide, err
	})
}

// StartGuides queues the guides that are not ready, and returns their stories' ids.
func (a *App) StartGuides(ids []string, asked bool) ([]string, error) {
	return get(a, func(o *opening) (started []string, err error) {
		for _, id := range ids {
			whole, err := o.wholeGuide(id)
			if err != nil {
				return started, err
			}
			if !whole.Ready {
				o.shelf.Guides.Start(id, asked)
				started = append(started, id)
			}
		}
		return started, nil
	})
}

func (o *opening) wholeGuide(id string) (story.Guide, error) {
	return o.shelf.Guides.Read(o.ctx, story.GuideRequest{Story: id, AllowSpoilers: true})
}

// StoryPeople returns a page for each character, from the text that may be told.
func (a *App) StoryPeople(request story.GuideRequest) ([]story.Person, error) {
	return get(a, func(o *opening) ([]story.Person, error) { return o.shelf.Guides.People(o.ctx, request) })
}

// CorrectCast merges, splits, renames or hides characters, or takes that back.
func (a *App) CorrectCast(id string, correction story.CastCorrection) error {
	return a.edit(func(o *opening) ([]story.Story, error) { return o.shelf.Desk.CorrectCast(o.ctx, id, correction) })
}

// Pitches returns the pitch of each story that has one yet, by id.
func (a *App) Pitches() (map[string]string, error) {
	return get(a, func(o *opening) (map[string]string, error) { return o.shelf.Guides.Pitches(o.ctx) })
}
