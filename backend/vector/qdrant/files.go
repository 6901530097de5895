package qdrant

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
)

// Files is the folder of a bundled Qdrant. Its log and its segments keep a deleted point's
// vector for as long as they please, so the only sure way to be rid of one is to delete them all.
// They bear a stamp, by which their owner tells when that is due.
type Files string

func (f Files) storage() string   { return filepath.Join(string(f), "storage") }
func (f Files) stampFile() string { return filepath.Join(string(f), "stamp") }

func (f Files) bear(stamp string) bool {
	borne, err := os.ReadFile(f.stampFile())
	return err == nil && string(borne) == stamp
}

// Stale reports whether anything was stored under another stamp, or under none.
func (f Files) Stale(stamp string) bool {
	_, err := os.Stat(f.storage())
	return err == nil && !f.bear(stamp)
}

// Renew deletes whatever is stale. While a Qdrant is running there, the error is story.CodeBusy.
func (f Files) Renew(stamp string) error {
	if f.bear(stamp) {
		return nil
	}
	lock, err := f.lock()
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := os.RemoveAll(f.storage()); err != nil {
		return err
	}
	// Last, so that what a kill leaves is still stale.
	return os.WriteFile(f.stampFile(), []byte(stamp), 0o600)
}

func (f Files) lock() (*flock.Flock, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(string(f), "lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, story.Errorf(story.CodeBusy, "Another Storyshelf is running Qdrant.")
	}
	return lock, nil
}
