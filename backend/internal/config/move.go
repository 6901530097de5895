package config

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
)

// Claim is a process's hold on the data folder, which cannot be moved until it is closed.
type Claim = flock.Flock

// Claim must come before the settings are read, as they say where the data is.
func (p Paths) Claim() (*Claim, error) {
	return p.claim((*Claim).TryRLock, "Storyshelf's data is being moved or repaired; try again when that has finished.")
}

// ClaimAlone is Claim for work on the data that no other process may see half done.
func (p Paths) ClaimAlone() (*Claim, error) {
	return p.claim((*Claim).TryLock, "Another Storyshelf has the library open; close it, and try again.")
}

// claim locks a file beside the settings, as they stay where they are.
func (p Paths) claim(try func(*Claim) (bool, error), whenBusy string) (*Claim, error) {
	if err := os.MkdirAll(p.Locks(), 0o700); err != nil {
		return nil, story.Unwritable(p.Locks(), err)
	}
	claim := flock.New(filepath.Join(p.Locks(), "data.lock"))
	held, err := try(claim)
	if err == nil && !held {
		return nil, story.Errorf(story.CodeBusy, "%s", whenBusy)
	}
	return claim, story.Unwritable(claim.Path(), err)
}

// MoveData moves the library and the models to a folder, or with "" back to the
// usual place. The old files go last, so that a kill at any point loses nothing.
func MoveData(ctx context.Context, usual Paths, folder string, progress func(done, total int64)) error {
	claim, err := usual.ClaimAlone()
	if err != nil {
		return err
	}
	defer claim.Close()
	settings, err := Load(usual.Settings)
	if err != nil {
		return err
	}
	if err := usual.CheckData(settings.DataFolder); err != nil {
		return err
	}
	from := usual.WithData(settings.DataFolder)
	if err := Set(&settings, KeyDataFolder, folder); err != nil {
		return err
	}
	to := usual.WithData(settings.DataFolder)
	if filepath.Clean(to.Data) == filepath.Clean(from.Data) {
		return nil
	}
	files, err := plan(from, to)
	if err != nil {
		return err
	}
	if err = os.MkdirAll(to.Data, 0o700); err == nil {
		err = disk.LinkOrCopy(ctx, files, progress)
	}
	if err == nil {
		err = Update(usual.Settings, func(s *story.Settings) error { return Set(s, KeyDataFolder, folder) })
	}
	if err != nil {
		for _, file := range files {
			_ = os.Remove(file.To) // plan saw that none was there before
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return story.Unwritable(to.Data, err)
	}
	for _, file := range files {
		err = errors.Join(err, os.Remove(file.From))
	}
	if from.Models() != to.Models() {
		err = errors.Join(err, os.RemoveAll(from.Models()))
	}
	return err
}

// plan lists what has to move. The library comes last: until it is there, a move
// that was killed can simply be made again.
func plan(from, to Paths) ([]disk.Transfer, error) {
	if _, err := os.Stat(to.Library()); err == nil {
		return nil, story.Errorf(story.CodeInvalid, "%s has a library already; choose another folder.", to.Data)
	}
	if strings.HasPrefix(filepath.Clean(to.Data)+string(filepath.Separator), from.Models()+string(filepath.Separator)) {
		return nil, story.Errorf(story.CodeInvalid, "%s is inside the model folder; choose another.", to.Data)
	}
	var files []disk.Transfer
	if from.Models() != to.Models() {
		if !holdsOnlyCopies(to.Models(), from.Models()) {
			return nil, story.Errorf(story.CodeInvalid, "%s is there already and holds other things; choose another folder, or make a new one.", to.Models())
		}
		err := filepath.WalkDir(from.Models(), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			file := disk.Transfer{From: path, To: to.Models() + strings.TrimPrefix(path, from.Models())}
			if _, err := os.Stat(file.To); err != nil {
				files = append(files, file)
			}
			return nil
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	// After a kill, the last changes are still in SQLite's log.
	for _, suffix := range []string{"-wal", ""} {
		if _, err := os.Stat(from.Library() + suffix); err == nil {
			files = append(files, disk.Transfer{From: from.Library() + suffix, To: to.Library() + suffix})
		}
	}
	return files, nil
}

// holdsOnlyCopies reports whether a folder is absent, or has nothing but what a killed
// move from source left there. A later move would take all else in it along.
func holdsOnlyCopies(folder, source string) bool {
	if here, err := os.Stat(folder); err != nil {
		return true
	} else if there, err := os.Stat(source); err == nil && os.SameFile(here, there) {
		return false
	}
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || disk.IsUnfinished(name) {
			return err
		}
		path := filepath.Join(source, name)
		if _, err := os.Stat(path); err != nil || disk.Size(path) != disk.Size(filepath.Join(folder, name)) {
			return fs.ErrExist
		}
		return nil
	}) == nil
}
