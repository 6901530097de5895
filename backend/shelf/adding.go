package shelf

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
)

// Reporter hears how an import goes.
type Reporter = ingest.Reporter

// ErrClosing is a cause to cancel with that leaves the unread files for ResumeAdding.
var ErrClosing = ingest.ErrClosing

// Extensions lists the file extensions that Add reads, with their dots.
func Extensions() []string { return extract.NewReader().Extensions() }

// Add stores files, and the story files in folders, and reports on each. It
// needs no model; the stories can be found by meaning once Index has run.
func (s *Shelf) Add(ctx context.Context, paths []string, report Reporter) error {
	defer s.vectors.outdate() // an edited story keeps most of its vectors
	return s.importer.Add(ctx, paths, report)
}

// ResumeAdding reads the files that a Storyshelf left unread when it was closed or killed.
func (s *Shelf) ResumeAdding(ctx context.Context, report Reporter) error {
	return s.importer.Resume(ctx, report)
}

// AddText stores pasted text as a story, as Add does.
func (s *Shelf) AddText(ctx context.Context, text string, report func(story.Addition)) error {
	doc, err := extract.Pasted(text)
	if err != nil {
		return err
	}
	addition, err := s.importer.Store(ctx, doc)
	if err == nil {
		report(addition)
	}
	return err
}

// Failures lists the files that could not be read. Adding one again retries it.
func (s *Shelf) Failures(ctx context.Context) ([]story.Failure, error) {
	return s.library.Failures(ctx)
}

// DismissFailures takes files off the list of Failures.
func (s *Shelf) DismissFailures(ctx context.Context, paths []string) error {
	return s.library.DismissFailures(ctx, paths)
}

// RecallFailures undoes DismissFailures.
func (s *Shelf) RecallFailures(ctx context.Context, paths []string) error {
	return s.library.RecallFailures(ctx, paths)
}

// WatchedFolders lists the folders that Follow follows.
func (s *Shelf) WatchedFolders(ctx context.Context) ([]story.WatchedFolder, error) {
	paths, err := s.library.WatchedFolders(ctx)
	folders := make([]story.WatchedFolder, len(paths))
	for i, path := range paths {
		_, unseen := os.Stat(path)
		folders[i] = story.WatchedFolder{Path: path, Missing: unseen != nil}
	}
	return folders, err
}

// Watch adds a folder to WatchedFolders.
func (s *Shelf) Watch(ctx context.Context, path string) error {
	folder, err := filepath.Abs(path)
	if info, statErr := os.Stat(path); err != nil || statErr != nil || !info.IsDir() {
		return story.Errorf(story.CodeInvalid, "“%s” is not a folder; choose the folder that you save your stories in.", path)
	}
	return s.library.Watch(ctx, folder)
}

// Unwatch takes a folder from WatchedFolders. Its stories stay.
func (s *Shelf) Unwatch(ctx context.Context, path string) error {
	watched, err := s.library.WatchedFolders(ctx)
	if err != nil {
		return err
	}
	folder, err := filepath.Abs(path)
	if err != nil || !slices.Contains(watched, folder) {
		return story.Errorf(story.CodeUnknown, "“%s” is not being watched; check it against the list of watched folders.", path)
	}
	return s.library.Unwatch(ctx, folder)
}

// Follow adds the files that are saved in the watched folders, or were left unread, until ctx ends,
// and calls done after each import. A signal on changed says that the folders or the queue may have.
func (s *Shelf) Follow(ctx context.Context, changed <-chan struct{}, report Reporter, done func(error)) error {
	return ingest.Watcher{Importer: s.importer, Folders: s.library, Report: report, Done: done}.Run(ctx, changed)
}
