package desk

import (
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// ReplaceDraft takes the offer in a story's DraftOf: the earlier story gets its text,
// and is returned.
func (d Desk) ReplaceDraft(ctx context.Context, name string) ([]story.Story, error) {
	defer d.Changed()
	return d.change(ctx, []string{name}, func(ids []string) (err error) {
		draft := ids[0]
		if ids[0], err = d.Library.ReplaceDraft(ctx, draft); err != nil {
			return err
		}
		return d.Forget(draft, ids[0])
	})
}

// UndoReplace takes back the Replace that gave a story its text, and returns the story and the draft.
func (d Desk) UndoReplace(ctx context.Context, name string) ([]story.Story, error) {
	found, err := lookup.One(ctx, d.Library, name)
	if err != nil {
		return nil, err
	}
	defer d.Changed()
	id := found.ID
	draft, err := d.Library.UndoReplace(ctx, id, ingest.Derive)
	if err != nil {
		return nil, err
	}
	if err := d.Forget(id); err != nil {
		return nil, err
	}
	return d.Library.StoriesByID(ctx, []string{id, draft})
}

// KeepBothDrafts declines the offer in a story's DraftOf.
func (d Desk) KeepBothDrafts(ctx context.Context, name string) ([]story.Story, error) {
	return d.change(ctx, []string{name}, func(ids []string) error { return d.Library.KeepDraft(ctx, ids[0]) })
}

// OfferDraft undoes KeepBothDrafts.
func (d Desk) OfferDraft(ctx context.Context, name, earlier string) ([]story.Story, error) {
	return d.change(ctx, []string{name, earlier}, func(ids []string) error { return d.Library.OfferDraft(ctx, ids[0], ids[len(ids)-1]) })
}
