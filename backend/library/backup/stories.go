package backup

import (
	"cmp"
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// exportedMark tells the export's text of a story from the library's.
const exportedMark = " (from an export)"

func (r restoring) story(ctx context.Context, e entry) (story.Addition, error) {
	doc, err := r.document(ctx, e)
	if err != nil {
		return story.Addition{}, err
	}
	same, err := r.Library.WithText(ctx, doc.Text)
	status := story.StatusDuplicate
	switch {
	case err != nil:
	case same.ID == "":
		status = story.StatusAdded
		doc, err = r.save(ctx, e, doc)
	case same.ID == doc.ID:
		status = story.StatusUnchanged
	default:
		doc.ID = same.ID
	}
	if err != nil {
		return story.Addition{}, err
	}
	r.ids[e.ID], r.taken[doc.ID] = doc.ID, true
	// The entry's offsets are into the text as it was exported, which an edit of its file has lost.
	exported := story.Document{Story: e.Story, Chapters: e.Chapters, Corrections: e.Corrections}
	if e.describes([]byte(doc.Text)) {
		exported.Text = doc.Text
	}
	if err := r.Library.MergePlaces(ctx, doc.ID, exported); err != nil {
		return story.Addition{}, err
	}
	if err := r.Library.MergeCast(ctx, doc.ID, doc.CastCorrections); err != nil {
		return story.Addition{}, err
	}
	stored, err := r.Library.MergeStory(ctx, doc.Story)
	return story.Addition{Path: r.path, Status: status, ID: doc.ID, Title: stored.Title, Words: stored.Words, DraftOf: stored.DraftOf}, err
}

func (r restoring) document(ctx context.Context, e entry) (story.Document, error) {
	text, err := read(r.files, e.File)
	if err != nil || !story.IsID(e.ID) {
		return story.Document{}, r.damaged(e.File, err)
	}
	doc := story.Document{Story: e.Story, Text: string(text), Chapters: e.Chapters}
	doc.FileTitle, doc.DraftOf = cmp.Or(e.FileTitle, e.Title), r.ids[e.DraftOf]
	doc.FileAuthor, doc.FileGenres, doc.Untitled = *cmp.Or(e.FileAuthor, &e.Author), e.FileGenres, e.Untitled
	doc.State, doc.StateMarked = stateOf(e)
	doc.Remark, _ = story.Remark(e.Remark) // A Replace may have made it longer than can be typed.
	for _, c := range e.CastCorrections {
		if c, err = c.Checked(); err != nil {
			return story.Document{}, r.damaged(story.ManifestName, err)
		}
		doc.CastCorrections = append(doc.CastCorrections, c)
	}
	if e.GenreSource == story.TagFile {
		doc.FileGenres = e.Genres // all that format 1 has of them
	}
	if e.describes(text) {
		doc.OldChapters = e.OldChapters || e.FileAuthor == nil
		return doc, nil
	}
	edited, err := r.Reader.ReadOne(ctx, r.files, e.File)
	doc.Text, doc.Chapters, doc.Words = edited.Text, edited.Chapters, edited.Words
	for i := range doc.CastCorrections {
		doc.CastCorrections[i].Seen = doc.Body().End // The place where each was made is lost.
	}
	return doc, err
}

// save stores a text that the library lacks, and returns its document as it is now to be known.
func (r restoring) save(ctx context.Context, e entry, doc story.Document) (story.Document, error) {
	own, err := r.counterpart(ctx, e)
	if err != nil {
		return doc, err
	}
	if own.ID != "" {
		doc.ID, doc.DraftOf, doc.Path, doc.RowID = "", "", "", ""
		if digest([]byte(own.Text)) == e.SHA256 {
			doc.DraftOf = own.ID // It is the export's file that has been edited.
		} else {
			// Either may be the newer, so neither is offered to replace the other.
			doc.Title, doc.FileTitle = doc.Title+exportedMark, doc.Title+exportedMark
		}
	}
	asFiled := doc
	asFiled.Title, asFiled.Author, asFiled.Genres = doc.FileTitle, doc.FileAuthor, doc.FileGenres
	passages, sketch := ingest.Derive(doc)
	stored, _, err := r.Library.Save(ctx, asFiled, passages, sketch)
	if doc.ID = stored.ID; err != nil {
		return doc, err
	}
	// The export's text would tell the ending that is withheld from the library's.
	own.Places = story.Places{SpoilerLimit: own.SpoilerLimit, SpoilerEnd: own.SpoilerEnd}
	return doc, r.Library.MergePlaces(ctx, doc.ID, own)
}

// counterpart returns the library's story with the entry's id, or else from its file. It has no id if there is none.
func (r restoring) counterpart(ctx context.Context, e entry) (story.Document, error) {
	own, err := r.Library.Document(ctx, e.ID)
	if !story.Is(err, story.CodeUnknown) {
		return own, err
	}
	if e.Path == "" {
		return story.Document{}, nil
	}
	atPath, err := r.Library.StoriesAt(ctx, e.Path, e.RowID)
	for _, candidate := range atPath {
		if !r.taken[candidate.ID] {
			return r.Library.Document(ctx, candidate.ID)
		}
	}
	return story.Document{}, err
}
