package ingest

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/story"
)

// Folders remembers which folders are watched, and how their files last looked.
type Folders interface {
	WatchedFolders(ctx context.Context) ([]string, error)
	Watch(ctx context.Context, folder string) error
	Unwatch(ctx context.Context, folder string) error
	Stamps(ctx context.Context) (map[string]string, error)
}

// WatchedFolders lists the folders that Run follows.
func (w Watcher) WatchedFolders(ctx context.Context) ([]story.WatchedFolder, error) {
	paths, err := w.Folders.WatchedFolders(ctx)
	folders := make([]story.WatchedFolder, len(paths))
	for i, path := range paths {
		_, unseen := os.Stat(path)
		folders[i] = story.WatchedFolder{Path: path, Missing: unseen != nil}
	}
	return folders, err
}

// Watch adds a folder to WatchedFolders.
func (w Watcher) Watch(ctx context.Context, path string) error {
	folder, err := filepath.Abs(path)
	if info, statErr := os.Stat(path); err != nil || statErr != nil || !info.IsDir() {
		return story.Errorf(story.CodeInvalid, "“%s” is not a folder; choose the folder that you save your stories in.", path)
	}
	return w.Folders.Watch(ctx, folder)
}

// Unwatch takes a folder from WatchedFolders. Its stories stay.
func (w Watcher) Unwatch(ctx context.Context, path string) error {
	watched, err := w.Folders.WatchedFolders(ctx)
	if err != nil {
		return err
	}
	folder, err := filepath.Abs(path)
	if err != nil || !slices.Contains(watched, folder) {
		return story.Errorf(story.CodeUnknown, "“%s” is not being watched; check it against the list of watched folders.", path)
	}
	return w.Folders.Unwatch(ctx, folder)
}
