package ingest

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// storyFiles yields the absolute path of a file, or those of the story files
// under a folder, leaving out hidden ones.
func storyFiles(path string, extensions []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		root, err := filepath.Abs(path)
		if info, statErr := os.Stat(root); err != nil || statErr != nil || !info.IsDir() {
			yield(root, err) // the reader says what is wrong with a missing file
			return
		}
		found := false
		// The walk cannot fail: its errors are yielded.
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
			switch {
			case err != nil:
				err = story.Errorf(story.CodeInvalid, "The folder %s cannot be opened; check that you are allowed to read it.", name).Because(err)
			case hidden && entry.IsDir():
				return fs.SkipDir
			case hidden, entry.IsDir(), !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))):
				return nil
			}
			found = true
			if !yield(filepath.Join(root, name), err) {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			yield(root, story.Errorf(story.CodeInvalid, "The folder %s holds no .txt or .md files; choose another.", filepath.Base(root)))
		}
	}
}
