package backup

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
)

const scratchPrefix = ".storyshelf-export-"

// Ledger is a folder with a note of each unfinished export's scratch folder. An export holds a
// shared lock beside it, so the notes that are there while nobody does were left by a kill.
type Ledger string

func (l Ledger) lock() *flock.Flock { return flock.New(string(l) + ".lock") }

// begin makes a scratch folder, which finish removes.
func (l Ledger) begin(parent string) (scratch string, finish func(), err error) {
	l.Sweep()
	sweepForgotten(parent)
	name := scratchPrefix + story.NewID()
	if scratch, err = filepath.Abs(filepath.Join(parent, name)); err != nil {
		return "", nil, err
	}
	lock, note := l.lock(), filepath.Join(string(l), name)
	// Without a note the export goes on, as it may be the way off a full or read-only disk.
	if os.MkdirAll(string(l), 0o700) == nil && lock.RLock() == nil {
		_ = os.WriteFile(note, []byte(scratch), 0o600)
	}
	finish = func() {
		if os.RemoveAll(scratch) == nil {
			os.Remove(note)
		}
		lock.Close()
	}
	if err := os.Mkdir(scratch, 0o700); err != nil {
		finish()
		return "", nil, err
	}
	return scratch, finish, nil
}

// Sweep removes what killed exports left. What it cannot, it leaves for the next time.
func (l Ledger) Sweep() {
	if notes, _ := os.ReadDir(string(l)); len(notes) == 0 {
		return
	}
	lock := l.lock()
	defer lock.Close()
	if free, _ := lock.TryLock(); !free {
		return
	}
	notes, _ := os.ReadDir(string(l))
	for _, entry := range notes {
		note := filepath.Join(string(l), entry.Name())
		noted, err := os.ReadFile(note)
		if scratch := string(noted); err == nil && (filepath.Base(scratch) != entry.Name() || removeScratch(scratch)) {
			os.Remove(note)
		}
	}
}

// removeScratch fails while the folder above is missing, as its drive may be plugged in again.
func removeScratch(scratch string) bool {
	_, err := os.Stat(filepath.Dir(scratch))
	return !errors.Is(err, fs.ErrNotExist) && strings.HasPrefix(filepath.Base(scratch), scratchPrefix) && os.RemoveAll(scratch) == nil
}

// sweepForgotten removes scratch folders that no ledger here knows, once they are too old to be running.
func sweepForgotten(parent string) {
	const longestExport = 24 * time.Hour
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > longestExport {
			os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}
