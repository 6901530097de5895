package hub

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// All lists the catalogue's models, and then those that the user added.
func (s *Store) All() []models.Model {
	all := models.All()
	folder := os.DirFS(filepath.Join(s.dir, addedFolder))
	names, _ := fs.Glob(folder, "*.json") // it fails only for a bad pattern
	for _, name := range names {
		var m models.Model
		data, err := fs.ReadFile(folder, name)
		// The folder may have come from elsewhere, and an id becomes a path.
		if err == nil && json.Unmarshal(data, &m) == nil && m.Added && validID.MatchString(m.ID) {
			all = append(all, m)
		}
	}
	return all
}

// Find returns one of All by its id.
func (s *Store) Find(id string) (models.Model, error) { return models.FindIn(s.All(), id) }

const addedFolder = ".added"

func (s *Store) descriptionPath(m models.Model) string {
	return filepath.Join(s.dir, addedFolder, strings.ReplaceAll(m.ID, ":", "@")+".json")
}

func (s *Store) describe(m models.Model) error {
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(s.descriptionPath(m)), 0o700); err != nil {
		return err
	}
	// The settings may name this model, and are refused while it has no description.
	return disk.Replace(s.descriptionPath(m), data)
}

// bringIn installs a model from files on this machine, which fill puts in place. An added model is
// listed first, so that the gigabytes that a kill leaves of it can be seen and removed.
func (s *Store) bringIn(ctx context.Context, m models.Model, progress *meter, fill func(workspace) error) error {
	lock, err := lockModel(ctx, s.Path(m), progress)
	if err != nil {
		return err
	}
	defer lock.Close()
	work := s.workspace(m)
	defer os.RemoveAll(string(work))
	if _, unlisted := os.Stat(s.descriptionPath(m)); m.Added && unlisted != nil {
		if err := s.describe(m); err != nil {
			return err
		}
		defer func() {
			if !s.Installed(m) {
				os.Remove(s.descriptionPath(m))
			}
		}()
	}
	if err := work.open(); err != nil {
		return err
	}
	return fill(work)
}

// Usage returns the bytes that a model has on disk, and those of an unfinished download of it.
func (s *Store) Usage(m models.Model) (installed, unfinished int64) {
	return disk.Size(s.Path(m)), disk.Size(s.workspace(m).downloads())
}

// Remove deletes a model, or what there is of it.
func (s *Store) Remove(m models.Model) error {
	path := s.Path(m)
	if _, err := os.Stat(filepath.Dir(path)); err == nil {
		lock := flock.New(lockPath(path))
		defer lock.Close()
		if locked, err := lock.TryLock(); err != nil {
			return s.explain(m, err)
		} else if !locked {
			return story.Errorf(story.CodeBusy, "%s is being downloaded; stop that first.", m.Name)
		}
	}
	// The record goes first, so that a half-deleted model does not count as installed.
	for _, part := range []string{recordPath(path), path, string(s.workspace(m)), s.descriptionPath(m)} {
		if err := os.RemoveAll(part); err != nil {
			return s.explain(m, err)
		}
	}
	return nil
}

// makeRoomFor refuses an id that is taken, unless by an added model that is damaged.
func (s *Store) makeRoomFor(ctx context.Context, id string) error {
	if old, err := s.Find(id); err == nil && old.ID == id && old.Added && story.Is(s.Verify(ctx, old), story.CodeModelMissing) {
		return nil
	}
	if !validID.MatchString(id) {
		return story.Errorf(story.CodeInvalid, "“%s” cannot name a model; use up to 64 letters, digits, dots and hyphens.", id)
	}
	family, _, isChat := strings.Cut(id, ":")
	if slices.ContainsFunc(s.All(), func(m models.Model) bool {
		// One's own chat model may be added at several precisions.
		return m.ID == id || m.Family() == family && (!m.Added || !isChat || !m.IsChat())
	}) {
		return story.Errorf(story.CodeInvalid, "There is a model called %s already; give this one another name, or remove that one.", family)
	}
	return nil
}
