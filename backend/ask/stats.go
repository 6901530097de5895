package ask

import (
	"context"

	"storyshelf/backend/guide/stats"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Stats measures a story, by id or title, as far as its spoiler limit allows, or whole with allowSpoilers.
func (a *Asker) Stats(ctx context.Context, name string, allowSpoilers bool) (story.Stats, error) {
	view, err := a.view(ctx, story.Question{AllowSpoilers: allowSpoilers}, nil)
	if err != nil {
		return story.Stats{}, err
	}
	named, err := lookup.One(ctx, view, name)
	if err != nil {
		return story.Stats{}, err
	}
	doc, err := view.Document(ctx, named.ID)
	if err != nil {
		return story.Stats{}, err
	}
	measured := stats.Of(doc, story.Chapters{})
	measured.Notes, err = view.Notes(ctx, story.Scope{Stories: []string{doc.ID}})
	return measured, err
}
