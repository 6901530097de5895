package ingest

import (
	"context"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// Disk reads files by their own paths. os.DirFS refuses a name that is not UTF-8.
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat implements fs.StatFS.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// Documents yields the story in each of the given files, and in each story file in
// the given folders. One that fails has only its Path.
func Documents(ctx context.Context, reader Reader, paths []string) iter.Seq2[story.Document, error] {
	return func(yield func(story.Document, error) bool) {
		for _, path := range paths {
			for file, err := range storyFiles(path, reader.Extensions()) {
				var doc story.Document
				if err == nil {
					doc, err = reader.ReadOne(ctx, Disk{}, file)
				}
				if doc.Path = file; !yield(doc, err) {
					return
				}
			}
		}
	}
}

// storyFiles yields the absolute path of a file, or those of the story files
// under a folder, leaving out hidden ones.
func storyFiles(path string, extensions []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		if path == "" { // not the working folder, as an unset shell variable would make it
			yield(path, story.Errorf(story.CodeInvalid, "A path is empty; name a file or a folder."))
			return
		}
		root, err := filepath.Abs(path)
		if info, statErr := os.Stat(root); err != nil || statErr != nil || !info.IsDir() {
			yield(root, err) // the reader says what is wrong with a missing file
			return
		}
		found := false
		top := root + string(filepath.Separator) // so that a link to a folder is followed
		// The walk cannot fail: its errors are yielded.
		_ = filepath.WalkDir(top, func(name string, entry fs.DirEntry, err error) error {
			hidden := name != top && strings.HasPrefix(entry.Name(), ".")
			switch {
			case err != nil:
				err = story.Errorf(story.CodeInvalid, "The folder %s cannot be opened; check that you are allowed to read it.", name).Because(err)
			case hidden && entry.IsDir():
				return fs.SkipDir
			case hidden, entry.IsDir(), !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))):
				return nil
			}
			found = true
			if !yield(name, err) {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			yield(root, story.Errorf(story.CodeInvalid, "The folder %s holds no .txt or .md files; choose another.", filepath.Base(root)))
		}
	}
}
