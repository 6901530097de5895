package ingest

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"storyshelf/backend/story"
)

// errStaysRemoved is no failure: the watcher has met a story that the user removed.
var errStaysRemoved = errors.New("the story was removed")

// guard refuses what nobody asked for: a removed story's return, or a story cut short.
func (d delivery) guard(ctx context.Context, a arrival, edited, last story.Document) error {
	if edited.ID == "" {
		removed, err := d.library.WasRemoved(ctx, a.Document, a.sketch)
		if err != nil {
			return err
		}
		if removed {
			return errStaysRemoved
		}
		edited = last // The first few words of a story are too few to be known as an edit of it.
	}
	if d.mayBeCutShort && edited.ID != "" && a.looksCutShort(edited) {
		return story.Errorf(story.CodeInvalid, "%s has lost its ending and may be half written, so “%s” was left as it is; if you meant the cut, add the file again.",
			filepath.Base(a.Path), edited.Title)
	}
	return nil
}

// passOver returns the story whose Replace or restore a watched file would undo, though it has only been
// saved again or renamed. That has no id if the file has anything new.
func (d delivery) passOver(ctx context.Context, doc story.Document, overruled []story.Document) (story.Document, error) {
	old := first(overruled, func(old story.Document) bool {
		return old.Text == doc.Text && (old.Path == doc.Path || gone(old.Path))
	})
	if !d.file.Watched || old.ID == "" {
		return story.Document{}, nil
	}
	// The file may have become another story's since.
	atPath, err := d.library.StoriesAt(ctx, doc.Path, doc.RowID)
	if err != nil || len(atPath) > 0 && !slices.ContainsFunc(atPath, hasID(old.ID)) {
		return story.Document{}, err
	}
	if err := d.library.MoveOverruled(ctx, old.Story, doc.Path); err != nil {
		return story.Document{}, err
	}
	return d.library.Document(ctx, old.ID)
}
