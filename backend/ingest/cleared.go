package ingest

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// beforeClearing returns a text that is too short to tell as it was when it last was long enough, if it ever was.
// A file that is cleared for another story is seen with a few words first, and those would make any two stories one.
func (d delivery) beforeClearing(ctx context.Context, doc story.Document) (story.Document, error) {
	if doc.Words >= tellingWords {
		return doc, nil
	}
	versions, err := d.library.History(ctx, doc.ID)
	for _, v := range slices.Backward(versions) {
		if v.Words < tellingWords {
			if v.Origin != story.OriginSave {
				break // A person chose that text.
			}
			continue
		}
		// One that is damaged must not keep its file from being read.
		if old, err := d.library.VersionText(ctx, doc.ID, v.Version); err == nil {
			doc.Text, doc.Chapters, doc.Words, doc.Version = old.Text, old.Chapters, old.Words, v.Version
			doc.FileTitle, doc.FileAuthor = old.Title, old.Author
		}
		break
	}
	if story.Is(err, story.CodeUnknown) { // removed meanwhile
		err = nil
	}
	return doc, err
}

// giveBack returns a cleared story to the text that beforeClearing found, as its file has gone on to another.
func (d delivery) giveBack(ctx context.Context, doc story.Document) error {
	doc.Title, doc.Author, doc.Genres = doc.FileTitle, doc.FileAuthor, doc.FileGenres
	_, _, err := d.save(ctx, newArrival(doc))
	return err
}
