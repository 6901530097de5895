package shelf

import (
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// ReplaceDraft takes the offer in a story's DraftOf: the earlier story gets its text,
// and is returned.
func (s *Shelf) ReplaceDraft(ctx context.Context, name string) ([]story.Story, error) {
	defer s.vectors.outdate()
	return s.change(ctx, []string{name}, func(ids []string) (err error) {
		draft := ids[0]
		if ids[0], err = s.library.ReplaceDraft(ctx, draft); err != nil {
			return err
		}
		return s.ahead.Forget(draft, ids[0])
	})
}

// UndoReplace takes back the Replace that gave a story its text, and returns the story and the draft.
func (s *Shelf) UndoReplace(ctx context.Context, name string) ([]story.Story, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return nil, err
	}
	defer s.vectors.outdate()
	id := found[0].ID
	draft, err := s.library.UndoReplace(ctx, id, ingest.Derive)
	if err != nil {
		return nil, err
	}
	if err := s.ahead.Forget(id); err != nil {
		return nil, err
	}
	return s.library.StoriesByID(ctx, []string{id, draft})
}

// KeepBothDrafts declines the offer in a story's DraftOf.
func (s *Shelf) KeepBothDrafts(ctx context.Context, name string) ([]story.Story, error) {
	return s.change(ctx, []string{name}, func(ids []string) error { return s.library.KeepDraft(ctx, ids[0]) })
}

// OfferDraft undoes KeepBothDrafts.
func (s *Shelf) OfferDraft(ctx context.Context, name, earlier string) ([]story.Story, error) {
	return s.change(ctx, []string{name, earlier}, func(ids []string) error { return s.library.OfferDraft(ctx, ids[0], ids[len(ids)-1]) })
}
