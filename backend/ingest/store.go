package ingest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/story"
)

// Library stores stories, and finds those that a text may be an edit of.
type Library interface {
	WithText(ctx context.Context, text string) (story.Document, error)
	StoriesAt(ctx context.Context, path, rowID string) ([]story.Story, error)
	Similar(ctx context.Context, sketch story.Sketch) ([]story.Story, error)
	Overruled(ctx context.Context, doc story.Document) ([]story.Document, error)
	MoveOverruled(ctx context.Context, old story.Story, path string) error
	WasRemoved(ctx context.Context, doc story.Document, sketch story.Sketch) (bool, error)
	Document(ctx context.Context, id string) (story.Document, error)
	History(ctx context.Context, id string) ([]story.Version, error)
	VersionText(ctx context.Context, id string, version int) (story.VersionText, error)
	Save(ctx context.Context, doc story.Document, passages []story.Passage, sketch story.Sketch) (stored story.Story, saved bool, err error)
	Describe(ctx context.Context, s story.Story) (changed bool, err error)
	Label(ctx context.Context, ids, add, remove []string) error
}

// delivery stores the stories of one file.
type delivery struct {
	library Library
	file    story.File
	isTable bool
	// mayBeCutShort is set for a watched file whose format cannot tell that it is whole.
	mayBeCutShort bool
	// taken holds the stories that earlier rows have claimed.
	taken map[string]bool
}

// Store stores a story that came from no file.
func (im Importer) Store(ctx context.Context, doc story.Document) (story.Addition, error) {
	return delivery{library: im.Library, taken: map[string]bool{}}.store(ctx, doc)
}

func (d delivery) store(ctx context.Context, doc story.Document) (story.Addition, error) {
	stored, status, err := d.place(ctx, doc)
	if err != nil {
		return story.Addition{}, err
	}
	d.taken[stored.ID] = true
	// A save must not bring back a label that the user took off.
	if status != story.StatusAdded && !d.file.Watched && d.file.Label != "" {
		err = d.library.Label(ctx, []string{stored.ID}, []string{d.file.Label}, nil)
	}
	addition := story.Addition{Path: doc.Path, Status: status, ID: stored.ID, Title: stored.Title, Words: stored.Words, DraftOf: stored.DraftOf}
	if status == story.StatusAdded {
		addition.Notes = structure.Doubts(doc)
	}
	return addition, err
}

func (d delivery) place(ctx context.Context, doc story.Document) (story.Story, story.Status, error) {
	same, err := d.library.WithText(ctx, doc.Text)
	if err != nil {
		return story.Story{}, "", err
	}
	if same.ID == "" {
		return d.placeNew(ctx, doc)
	}
	if d.taken[same.ID] || same.Path != doc.Path && !hasMoved(same.Story, doc.Story) {
		return same.Story, story.StatusDuplicate, nil
	}
	doc.ID = same.ID
	corrected := story.Document{Text: doc.Text, Chapters: doc.Chapters, Corrections: same.Corrections}.Corrected()
	if same.Path == doc.Path && (same.Text != doc.Text || !sameSpans(same.Chapters, corrected)) {
		return d.save(ctx, newArrival(doc))
	}
	if changed, err := d.library.Describe(ctx, doc.Story); err != nil || !changed {
		return same.Story, story.StatusUnchanged, err
	}
	same, err = d.library.Document(ctx, same.ID)
	return same.Story, story.StatusUpdated, err
}

// placeNew stores a text that no story has at present.
func (d delivery) placeNew(ctx context.Context, doc story.Document) (story.Story, story.Status, error) {
	overruled, err := d.library.Overruled(ctx, doc)
	if err != nil {
		return story.Story{}, "", err
	}
	if kept, err := d.passOver(ctx, doc, overruled); err != nil || kept.ID != "" {
		return kept.Story, story.StatusUnchanged, err
	}
	a := newArrival(doc)
	a.isNameless = d.isTable && doc.RowID == ""
	fromHere := slices.DeleteFunc(overruled, func(old story.Document) bool { return old.Path != doc.Path || old.RowID != doc.RowID })
	if err := d.recognise(ctx, &a, fromHere); err != nil {
		return story.Story{}, "", err
	}
	return d.save(ctx, a)
}

func (d delivery) save(ctx context.Context, a arrival) (story.Story, story.Status, error) {
	status := story.StatusUpdated
	if a.ID == "" {
		status = story.StatusAdded
		if d.file.Label != "" {
			a.Labels = []string{d.file.Label}
		}
	}
	stored, saved, err := d.library.Save(ctx, a.Document, split.Passages(a.Document), a.sketch)
	if !saved {
		status = story.StatusDuplicate // another process was quicker
	}
	return stored, status, err
}

// Derive works out what a library keeps of a story beside its text.
func Derive(doc story.Document) ([]story.Passage, story.Sketch) {
	return split.Passages(doc), Sketch(doc.Text)
}

// hasMoved reports whether a story should follow its text to another file. It would lose
// its id and genre in following from a table to a plain copy.
func hasMoved(from, to story.Story) bool {
	losesRow := from.RowID != "" && to.RowID == "" || from.GenreSource == story.TagFile && len(to.Genres) == 0
	return to.Path != "" && !losesRow && gone(from.Path)
}

func sameSpans(a, b []story.Chapter) bool {
	return slices.EqualFunc(a, b, func(x, y story.Chapter) bool { return x.Span == y.Span })
}

// gone reports whether a file has been moved or deleted.
func gone(path string) bool {
	_, err := os.Stat(path)
	return path != "" && errors.Is(err, fs.ErrNotExist)
}
