package ingest

import (
	"context"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// maxEntries keeps a slip such as dropping the whole disk from taking hours.
const maxEntries = 200_000

// Disk reads files by their own paths. os.DirFS refuses a name that is not UTF-8.
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat implements fs.StatFS.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// finding is a file to read, or a path with what is wrong with it.
type finding struct {
	story.File
	err error
}

// Documents yields the stories in each of the given files, and in each story file in
// the given folders. One that fails has only its Path.
func Documents(ctx context.Context, reader Reader, paths []string) iter.Seq2[story.Document, error] {
	return func(yield func(story.Document, error) bool) {
		for _, path := range paths {
			for _, f := range find(ctx, reader, path) {
				if f.err != nil {
					if !yield(story.Document{Story: story.Story{Path: f.Path}}, f.err) {
						return
					}
					continue
				}
				for doc, err := range reader.Read(ctx, Disk{}, f.Path) {
					if doc.Path = f.Path; !yield(doc, err) {
						return
					}
				}
			}
		}
	}
}

// find returns a file, or the story files under a folder, by their absolute paths.
func find(ctx context.Context, reader Reader, path string) []finding {
	if path == "" { // not the working folder, as an unset shell variable would make it
		return refuse(path, "A path is empty; name a file or a folder.")
	}
	root, err := filepath.Abs(path)
	if err != nil || !isFolder(root) || isProject(reader, root) {
		return []finding{{story.File{Path: root, Stamp: stamp(root)}, err}} // the reader says what is wrong with it
	}
	if found := walk(ctx, reader, root, func(string) {}); len(found) > 0 {
		return found
	}
	return refuse(root, "The folder %s holds no files of a kind that Storyshelf reads; choose another.", filepath.Base(root))
}

// walk labels each file with the root's name, and calls enter before it lists a folder.
func walk(ctx context.Context, reader Reader, root string, enter func(folder string)) (found []finding) {
	label, entries := story.FolderLabel(root), 0
	top := root + string(filepath.Separator) // so that a link to a folder is followed
	// The walk cannot fail: its errors are findings.
	_ = filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch entries++; {
		case ctx.Err() != nil:
			found = []finding{{story.File{Path: root}, ctx.Err()}}
			return fs.SkipAll
		case entries > maxEntries:
			found = refuse(root, "The folder %s holds over %d,000 files; choose a smaller one inside it.", filepath.Base(root), maxEntries/1000)
			return fs.SkipAll
		case err != nil:
			found = append(found, refuse(filepath.Clean(path), "The folder %s cannot be opened; check that you are allowed to read it.", filepath.Clean(path))...)
			return fs.SkipDir
		case path != top && isPartOfExport(path):
		case path == top, entry.IsDir() && !isHidden(path) && !isProject(reader, path):
			// The user's own files may lie beside those of an export that was unpacked here.
			if path = filepath.Clean(path); isExport(path) {
				found = append(found, finding{File: story.File{Path: path, Stamp: stamp(filepath.Join(path, story.ManifestName))}})
			}
			enter(path)
			return nil
		case !isHidden(path) && reader.Notices(path):
			found = append(found, finding{File: story.File{Path: path, Label: label, Stamp: stamp(path)}})
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	return found
}

func refuse(path, format string, args ...any) []finding {
	return []finding{{story.File{Path: path}, story.Errorf(story.CodeInvalid, format, args...)}}
}

// isHidden is also true of the lock files of Word, LibreOffice and text editors.
func isHidden(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

// isProject reports whether a folder is one document in a writing program's own format.
func isProject(reader Reader, folder string) bool {
	return reader.Notices(folder) && !slices.Contains(reader.Extensions(), strings.ToLower(filepath.Ext(folder)))
}

// isExport reports whether a path is an exported library. No other zip file is read.
func isExport(path string) bool {
	if isFolder(path) {
		return stamp(filepath.Join(path, story.ManifestName)) != ""
	}
	return strings.EqualFold(filepath.Ext(path), ".zip")
}

func isPartOfExport(path string) bool {
	return slices.Contains([]string{story.ExportedStories, story.ExportedChats, story.ExportedTags}, filepath.Base(path)) && isExport(filepath.Dir(path))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}
