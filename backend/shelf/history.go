package shelf

import (
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/library/redline"
	"storyshelf/backend/story"
)

// History lists the versions of a story, oldest first. The last is the current one.
func (s *Shelf) History(ctx context.Context, name string) ([]story.Version, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return nil, err
	}
	return s.library.History(ctx, found[0].ID)
}

// ShowVersion returns a story as one of its versions had it. The names that a person gave it stay.
func (s *Shelf) ShowVersion(ctx context.Context, name string, version int) (story.Document, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return story.Document{}, err
	}
	old, err := s.library.VersionText(ctx, found[0].ID, version)
	doc := story.Document{Story: found[0], Text: old.Text, Chapters: old.Chapters}
	if err != nil || old.Current {
		return doc, err
	}
	if doc.Title == doc.FileTitle {
		doc.Title = old.Title
	}
	if doc.Author == doc.FileAuthor {
		doc.Author = old.Author
	}
	// Its places are in the current text.
	doc.Version, doc.Words, doc.Path, doc.RowID, doc.Places, doc.Unindexed = version, old.Words, old.Path, old.RowID, story.Places{}, 0
	return doc, nil
}

// Compare returns what changed between two versions of a story. Version 0 is the empty page.
func (s *Shelf) Compare(ctx context.Context, name string, from, to int) (story.Redline, error) {
	after, err := s.ShowVersion(ctx, name, to)
	var before story.VersionText
	if err == nil && from != 0 {
		before, err = s.library.VersionText(ctx, after.ID, from)
	}
	if err != nil {
		return story.Redline{}, err
	}
	return redline.Between(before.Text, after), nil
}

// Restore makes a version of a story current again, and keeps the text that it displaces.
// The file is left alone. As after Add, the text can be found by meaning once Index has run.
func (s *Shelf) Restore(ctx context.Context, name string, version int) ([]story.Story, error) {
	defer s.vectors.outdate()
	return s.change(ctx, []string{name}, func(ids []string) error { return s.library.Restore(ctx, ids[0], version, ingest.Derive) })
}
