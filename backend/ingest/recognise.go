package ingest

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// recognise gives a new text the id of the story that it goes on from, or else offers it as a draft.
// A story follows its own file, through renames too, unless that comes to hold something plainly unrelated.
// overruled are earlier texts from the same file, which may be all that the new one is like.
func (d delivery) recognise(ctx context.Context, a *arrival, overruled []story.Document) error {
	if a.Path == "" {
		return nil
	}
	near, err := d.neighbours(ctx, *a, overruled)
	if err != nil {
		return err
	}
	edited := first(near.here, a.isEditOf)
	if edited.ID == "" {
		edited = first(near.moved, a.isMoveOf)
	}
	if edited.ID == "" {
		a.DraftOf = first(near.replaced, a.isEditOf).ID
	}
	if edited.ID == "" && a.DraftOf == "" {
		a.DraftOf = first(near.elsewhere, a.isDraftOf).ID
	}
	if d.file.Watched {
		if err := d.guard(ctx, *a, edited, near.last); err != nil {
			return err
		}
	}
	if edited.ID == "" && near.last.ID != "" && !a.isNameless && a.mayBeRewriteOf(near.last) {
		edited, a.DraftOf = near.last, ""
	}
	a.ID = edited.ID
	if near.lastWasCleared && a.ID != near.last.ID {
		return d.giveBack(ctx, near.last)
	}
	return nil
}

// neighbours are the texts that an arrival is compared with, by where their stories' files are.
type neighbours struct {
	here      []story.Document // at its path
	last      story.Document   // what that path held last, if that is known
	replaced  []story.Document // from its path, though their stories follow other files now
	moved     []story.Document // gone
	elsewhere []story.Document
	// lastWasCleared is set if last is an earlier text of its story, which a save has cut to a few words.
	lastWasCleared bool
}

func (d delivery) neighbours(ctx context.Context, a arrival, overruled []story.Document) (near neighbours, err error) {
	atPath, err := d.library.StoriesAt(ctx, a.Path, a.RowID)
	if err != nil {
		return near, err
	}
	similar, err := d.library.Similar(ctx, a.sketch)
	if err != nil {
		return near, err
	}
	for _, old := range overruled {
		if !slices.ContainsFunc(atPath, hasID(old.ID)) {
			near.replaced = append(near.replaced, old)
		} else if !d.taken[old.ID] {
			near.here = append(near.here, old)
		}
	}
	unlike := slices.DeleteFunc(slices.Clone(atPath), func(s story.Story) bool { return slices.ContainsFunc(similar, hasID(s.ID)) })
	for _, s := range slices.Concat(similar, unlike) {
		isFree := s.RowID == a.RowID && !d.taken[s.ID]
		if s.Path == a.Path && !isFree {
			continue
		}
		switch doc, err := d.library.Document(ctx, s.ID); {
		case story.Is(err, story.CodeUnknown): // removed meanwhile
		case err != nil:
			return near, err
		case s.Path == a.Path:
			near.here = append(near.here, doc)
		case isFree && hasMoved(s, a.Story):
			near.moved = append(near.moved, doc)
		default:
			near.elsewhere = append(near.elsewhere, doc)
		}
	}
	if a.Words >= tellingWords && !a.isNameless {
		for i, doc := range near.here {
			if near.here[i], err = d.beforeClearing(ctx, doc); err != nil {
				return near, err
			}
		}
	}
	if len(atPath) > 0 {
		isLast := func(doc story.Document) bool { return doc.ID == atPath[0].ID }
		near.last = first(near.here, isLast)
		near.lastWasCleared = near.last.Words >= tellingWords && atPath[0].Words < tellingWords && !slices.ContainsFunc(overruled, isLast)
	}
	return near, nil
}

func hasID(id string) func(story.Story) bool { return func(s story.Story) bool { return s.ID == id } }

// first returns the first of the texts that passes a test. It has no id if none does.
func first(docs []story.Document, test func(story.Document) bool) story.Document {
	if i := slices.IndexFunc(docs, test); i >= 0 {
		return docs[i]
	}
	return story.Document{}
}
