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

// recognise gives a new text the id of the story that it is an edit of, or else offers it as
// a draft. The path alone does not decide: unrelated text saved under an old name must not
// overwrite the story that came from there.
func (d delivery) recognise(ctx context.Context, a *arrival) error {
	if a.Path == "" {
		return nil
	}
	atPath, err := d.library.StoriesAt(ctx, a.Path, a.RowID)
	if err != nil {
		return err
	}
	similar, err := d.library.Similar(ctx, a.sketch)
	if err != nil {
		return err
	}
	elsewhere := slices.DeleteFunc(slices.Clone(similar), func(s story.Story) bool { return s.Path == a.Path })
	here := slices.DeleteFunc(append(similar, atPath...), func(s story.Story) bool { return s.Path != a.Path || s.RowID != a.RowID || d.taken[s.ID] })

	edited, err := d.first(ctx, here, a.isEditOf)
	if err != nil {
		return err
	}
	if a.ID = edited.ID; a.ID == "" {
		earlier, err := d.first(ctx, elsewhere, a.isDraftOf)
		if err != nil {
			return err
		}
		a.DraftOf = earlier.ID
	}
	if d.file.Watched {
		return d.guard(ctx, *a, edited, atPath)
	}
	return nil
}

// guard refuses what nobody asked for: a removed story's return, or a story cut short.
func (d delivery) guard(ctx context.Context, a arrival, edited story.Document, atPath []story.Story) (err error) {
	if edited.ID == "" {
		removed, err := d.library.WasRemoved(ctx, a.Document, a.sketch)
		if err != nil {
			return err
		}
		if removed {
			return errStaysRemoved
		}
	}
	// The first few words of a story are too few to be known as an edit of it.
	if d.mayBeCutShort && edited.ID == "" && len(atPath) > 0 && !d.taken[atPath[0].ID] {
		edited, err = d.library.Document(ctx, atPath[0].ID)
	}
	if err == nil && d.mayBeCutShort && edited.ID != "" && a.looksCutShort(edited) {
		return story.Errorf(story.CodeInvalid, "%s has lost its ending and may be half written, so “%s” was left as it is; if you meant the cut, add the file again.",
			filepath.Base(a.Path), edited.Title)
	}
	return err
}

// first returns the first of the stories that passes a test. It has no id if none does.
func (d delivery) first(ctx context.Context, stories []story.Story, test func(story.Document) bool) (story.Document, error) {
	for _, candidate := range stories {
		doc, err := d.library.Document(ctx, candidate.ID)
		if err == nil && test(doc) {
			return doc, nil
		}
		if err != nil && !story.Is(err, story.CodeUnknown) {
			return doc, err
		}
	}
	return story.Document{}, nil
}
