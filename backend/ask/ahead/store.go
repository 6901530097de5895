package ahead

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/shirou/gopsutil/v4/disk"
)

// Store is the folder of states that were read ahead. Each story has a folder in it,
// whose files the model writes, and touches whenever it uses them.
type Store string

// Folder returns where a story's states belong.
func (s Store) Folder(storyID string) string { return filepath.Join(string(s), storyID) }

// Has reports whether any of a story may have been read ahead.
func (s Store) Has(storyID string) bool {
	_, err := os.Stat(s.Folder(storyID))
	return err == nil
}

// Forget deletes what was read of some stories.
func (s Store) Forget(storyIDs ...string) (err error) {
	for _, id := range storyIDs {
		err = errors.Join(err, os.RemoveAll(s.Folder(id)))
	}
	return err
}

// Bytes returns the room that one story takes, or with "" all of them.
func (s Store) Bytes(storyID string) (total int64) {
	for _, f := range filesIn(s.Folder(storyID)) {
		total += f.Size()
	}
	return total
}

// Shrink deletes the states that were used longest ago, until the rest fit a size. If that
// would take one that has been used since a given time, it deletes none, and reports false.
func (s Store) Shrink(size int64, since time.Time) bool {
	if size < 0 {
		return false
	}
	files := filesIn(string(s))
	slices.SortFunc(files, func(a, b file) int { return b.ModTime().Compare(a.ModTime()) })
	for _, f := range files {
		if size -= f.Size(); size >= 0 {
			continue
		}
		// The newest come first, so this is met before anything is deleted.
		if f.ModTime().After(since) {
			return false
		}
		os.Remove(f.path)
	}
	return true
}

type file struct {
	path string
	fs.FileInfo
}

// filesIn passes over what it cannot see, as another process may be deleting it.
func filesIn(dir string) (files []file) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			files = append(files, file{path, info})
		}
		return nil
	})
	return files
}

// Room returns the bytes of a budget, or fewer where those would fill the disk.
func (s Store) Room(megabytes int) int64 {
	const leftFree = 1e9
	room := int64(megabytes) * 1e6
	// The folder is not there until something has been read.
	for dir := string(s); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if usage, err := disk.Usage(dir); err == nil {
			return min(room, s.Bytes("")+int64(usage.Free)-leftFree)
		}
	}
	return room
}
