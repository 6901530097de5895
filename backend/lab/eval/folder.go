package eval

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/lab/quiz"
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

// Sources are where an exam's stories come from.
type Sources struct {
	// Folders hold the stories that are asked about.
	Folders []Folder
	// With are added whole, and if there are any, so are the Folders.
	With []Folder
}

// find returns the file of a name in the first folder that has one.
func (s Sources) find(name string) (string, error) {
	for _, folder := range slices.Concat(s.Folders, s.With) {
		if _, err := os.Stat(folder.path(name)); err == nil {
			return folder.path(name), nil
		}
	}
	return "", story.Errorf(story.CodeInvalid, "The story %s is in none of the folders; name the one that holds it too.", name)
}

// Files returns all that goes into the library. They are sorted, so that any sample of the same stories makes the same one.
func (s Sources) Files(questions []quiz.Question) (files []string, err error) {
	for _, q := range FirstOfEach(questions) {
		path, err := s.find(q.Story)
		if err != nil {
			return nil, err
		}
		files = append(files, path)
	}
	if len(s.With) > 0 {
		for _, folder := range slices.Concat(s.Folders, s.With) {
			names, err := folder.Stories()
			if err != nil {
				return nil, err
			}
			for _, name := range names {
				files = append(files, folder.path(name))
			}
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// addAll returns the id of each file's story.
func addAll(ctx context.Context, s *shelf.Shelf, files []string, progress func(story.Progress)) (ids map[string]string, err error) {
	ids = map[string]string{}
	for _, path := range files {
		if ids[path], err = add(ctx, s, path, progress); err != nil {
			return nil, err
		}
	}
	return ids, nil
}

func add(ctx context.Context, s *shelf.Shelf, path string, progress func(story.Progress)) (id string, err error) {
	var addition story.Addition
	err = s.Importer.Add(ctx, []string{path}, ingest.Reporter{Addition: func(a story.Addition) { addition = a }, Progress: progress})
	if err == nil && addition.Status == story.StatusFailed {
		err = story.Errorf(story.CodeInvalid, "%s", addition.Error)
	}
	return addition.ID, err
}
