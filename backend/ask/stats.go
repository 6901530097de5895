package ask

import (
	"context"

	"storyshelf/backend/guide/stats"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Stats measures a story, by id or title, as far as a question with the same AllowSpoilers and ToPlace could read.
func (a *Asker) Stats(ctx context.Context, name string, like story.Question) (story.Stats, error) {
	view, err := a.view(ctx, like, nil)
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
	measured, scope := stats.Of(doc, story.Chapters{}), story.Scope{Stories: []string{doc.ID}}
	measured.CanPassPlace = view.StopsAtPlace(scope)
	measured.Notes, err = view.Notes(ctx, scope)
	return measured, err
}
