// Package ingest brings stories into the library and embeds them.
package ingest

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"storyshelf/backend/split"
	"storyshelf/backend/story"
)

// Reader extracts stories from files.
type Reader interface {
	Extensions() []string
	ReadOne(ctx context.Context, files fs.FS, name string) (story.Document, error)
}

// Library stores stories.
type Library interface {
	StoriesAt(ctx context.Context, path string) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	Save(ctx context.Context, doc story.Document, passages []story.Passage) (stored story.Story, saved bool, err error)
	Relabel(ctx context.Context, s story.Story) error
}

// Importer stores stories. They can be found by their words at once, and by
// meaning when an Indexer has embedded them.
type Importer struct {
	Reader  Reader
	Library Library
}

// Add stores the given files, and the story files in the given folders. A file
// that fails is reported and the rest go on; only cancellation ends it early.
func (im Importer) Add(ctx context.Context, paths []string, report func(story.Addition)) error {
	for doc, err := range Documents(ctx, im.Reader, paths) {
		var addition story.Addition
		if err == nil {
			addition, err = im.Store(ctx, doc)
		}
		if err != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			addition = story.Addition{Path: doc.Path, Status: story.StatusFailed, Error: story.Explain(err).Message}
		}
		report(addition)
	}
	return nil
}

// AddBuiltIn stores stories that ship with the app, and so have no path.
func (im Importer) AddBuiltIn(ctx context.Context, files fs.FS, pattern string, report func(story.Addition)) error {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		doc, err := im.Reader.ReadOne(ctx, files, name)
		if err != nil {
			return err
		}
		addition, err := im.Store(ctx, doc)
		if err != nil {
			return err
		}
		report(addition)
	}
	return nil
}

// Store stores a story that has been read already.
func (im Importer) Store(ctx context.Context, doc story.Document) (story.Addition, error) {
	var err error
	if doc.ID, err = im.earlierDraft(ctx, doc); err != nil {
		return story.Addition{}, err
	}
	stored, saved, err := im.Library.Save(ctx, doc, split.Passages(doc))
	if err != nil {
		return story.Addition{}, err
	}
	addition := story.Addition{Path: doc.Path, ID: stored.ID, Title: stored.Title, Words: stored.Words}
	switch {
	case saved && doc.ID == "":
		addition.Status = story.StatusAdded
	case saved:
		addition.Status = story.StatusUpdated
	case stored.Path != doc.Path && !gone(stored.Path):
		addition.Status = story.StatusDuplicate
	case stored.Path == doc.Path && stored.Title == doc.Title && stored.Author == doc.Author:
		addition.Status = story.StatusUnchanged
	default:
		addition.Status, addition.Title = story.StatusUpdated, doc.Title
		doc.ID = stored.ID
		err = im.Library.Relabel(ctx, doc.Story)
	}
	return addition, err
}

// gone reports whether a story's file has been moved or deleted.
func gone(path string) bool {
	_, err := os.Stat(path)
	return path != "" && errors.Is(err, fs.ErrNotExist)
}
