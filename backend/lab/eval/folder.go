package eval

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Folder holds stories, one to a file: in stories/ if it has that, or else in itself.
type Folder string

func (f Folder) path(name string) string {
	inner := filepath.Join(string(f), "stories")
	if info, err := os.Stat(inner); err == nil && info.IsDir() {
		return filepath.Join(inner, name)
	}
	return filepath.Join(string(f), name)
}

// Stories returns the names of its story files, sorted.
func (f Folder) Stories() ([]string, error) {
	entries, err := os.ReadDir(f.path(""))
	// Tables are passed over, as the questions may lie among the stories.
	formats := slices.DeleteFunc(extract.NewReader().Extensions(), func(ext string) bool {
		return slices.Contains([]string{".csv", ".tsv", ".jsonl", ".ndjson"}, ext)
	})
	var names []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && !strings.HasPrefix(name, ".") && slices.Contains(formats, strings.ToLower(filepath.Ext(name))) {
			names = append(names, name)
		}
	}
	if err != nil || len(names) == 0 {
		return nil, story.Errorf(story.CodeInvalid, "“%s” is not a folder of stories; name one that holds them, or a stories folder.", f).Because(err)
	}
	return names, nil
}

// Stock adds every story in the folders, and indexes the library.
func Stock(ctx context.Context, s *shelf.Shelf, folders []Folder, progress func(story.Progress)) error {
	for _, folder := range folders {
		names, err := folder.Stories()
		if err != nil {
			return err
		}
		for _, name := range names {
			if _, err := add(ctx, s, folder.path(name), progress); err != nil {
				return err
			}
		}
	}
	return s.Index(ctx, progress)
}

func add(ctx context.Context, s *shelf.Shelf, path string, progress func(story.Progress)) (id string, err error) {
	var addition story.Addition
	err = s.Importer.Add(ctx, []string{path}, ingest.Reporter{Addition: func(a story.Addition) { addition = a }, Progress: progress})
	if err == nil && addition.Status == story.StatusFailed {
		err = story.Errorf(story.CodeInvalid, "%s", addition.Error)
	}
	return addition.ID, err
}
