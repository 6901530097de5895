// Package ingest brings stories into the library and embeds them.
package ingest

import (
	"context"
	"io/fs"
	"iter"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// Reader extracts stories from files.
type Reader interface {
	Extensions() []string
	Notices(name string) bool
	IsTable(name string) bool
	KnowsItsEnd(name string) bool
	Read(ctx context.Context, files fs.FS, name string) iter.Seq2[story.Document, error]
}

// Queue remembers the files that are yet to be read, and what came of the others.
type Queue interface {
	Enqueue(ctx context.Context, files []story.File) (release func(), err error)
	Abandoned(ctx context.Context) ([]string, error)
	BeginReading(ctx context.Context, path string) (file story.File, attempts int, err error)
	IsWanted(ctx context.Context, path string) (bool, error)
	EndReading(ctx context.Context, path, failure string) error
	PutOffReading(ctx context.Context, path string) error
	CancelFiles(ctx context.Context, paths ...string) error
	ForgetFiles(ctx context.Context, paths ...string) error
}

// Reporter hears how an import goes.
type Reporter struct {
	Addition func(story.Addition)
	Progress func(story.Progress)
}

// Importer stores stories. They can be found by their words at once, and by
// meaning when an Indexer has embedded them.
type Importer struct {
	Reader  Reader
	Library Library
	Queue   Queue
	Jobs    *jobs.Runner
	// Changed hears of each import, as an edited story keeps most of its vectors.
	Changed func()
	// Restore takes back an exported library.
	Restore func(ctx context.Context, path string) iter.Seq2[story.Addition, error]
}

// Add stores the given files, and the story files in the given folders. A file
// that fails is reported and the rest go on.
func (im Importer) Add(ctx context.Context, paths []string, report Reporter) error {
	var found []finding
	for _, path := range paths {
		found = append(found, find(ctx, im.Reader, path)...)
	}
	return im.add(ctx, found, report)
}

func (im Importer) add(ctx context.Context, found []finding, report Reporter) error {
	var files []story.File
	for _, f := range found {
		if f.err == nil {
			files = append(files, f.File)
		}
	}
	release, err := im.Queue.Enqueue(ctx, files)
	if err != nil {
		return err
	}
	defer release()
	return im.readAll(ctx, found, report)
}

// Resume reads the files that a process left waiting when it ended.
func (im Importer) Resume(ctx context.Context, report Reporter) error {
	paths, err := im.Queue.Abandoned(ctx)
	if err != nil || len(paths) == 0 {
		return err
	}
	release, err := im.Queue.Enqueue(ctx, nil)
	if err != nil {
		return err
	}
	defer release()
	found := make([]finding, len(paths))
	for i, path := range paths {
		found[i].Path = path
	}
	return im.readAll(ctx, found, report)
}

// AddBuiltIn stores stories that ship with the app, and so have no path.
func (im Importer) AddBuiltIn(ctx context.Context, files fs.FS, pattern string, report func(story.Addition)) error {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return err
	}
	for _, name := range names {
		for doc, err := range im.Reader.Read(ctx, files, name) {
			if err != nil {
				return err
			}
			addition, err := im.Store(ctx, doc)
			if err != nil {
				return err
			}
			report(addition)
		}
	}
	return nil
}

// AddText stores pasted text as a story, as Add does.
func (im Importer) AddText(ctx context.Context, text string, report func(story.Addition)) error {
	doc, err := extract.Pasted(text)
	if err != nil {
		return err
	}
	addition, err := im.Store(ctx, doc)
	if err == nil {
		report(addition)
	}
	return err
}
