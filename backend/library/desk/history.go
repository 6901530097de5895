package desk

import (
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/library/redline"
	"storyshelf/backend/story"
)

// History lists the versions of a story, oldest first. The last is the current one.
func (d Desk) History(ctx context.Context, name string) ([]story.Version, error) {
	found, err := lookup.One(ctx, d.Library, name)
	if err != nil {
		return nil, err
	}
	return d.Library.History(ctx, found.ID)
}

// ShowVersion returns a story as one of its versions had it. The names that a person gave it stay.
func (d Desk) ShowVersion(ctx context.Context, name string, version int) (story.Document, error) {
	found, err := lookup.One(ctx, d.Library, name)
	if err != nil {
		return story.Document{}, err
	}
	old, err := d.Library.VersionText(ctx, found.ID, version)
	doc := story.Document{Story: found, Text: old.Text, Chapters: old.Chapters}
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
func (d Desk) Compare(ctx context.Context, name string, from, to int) (story.Redline, error) {
	after, err := d.ShowVersion(ctx, name, to)
	var before story.VersionText
	if err == nil && from != 0 {
		before, err = d.Library.VersionText(ctx, after.ID, from)
	}
	if err != nil {
		return story.Redline{}, err
	}
	return redline.Between(before.Text, after), nil
}

// Restore makes a version of a story current again, and keeps the text that it displaces.
// The file is left alone. The text can be found by meaning once it has been indexed.
func (d Desk) Restore(ctx context.Context, name string, version int) ([]story.Story, error) {
	defer d.Changed()
	return d.change(ctx, []string{name}, func(ids []string) error { return d.Library.Restore(ctx, ids[0], version, ingest.Derive) })
}
