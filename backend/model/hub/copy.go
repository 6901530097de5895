package hub

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// copyFrom installs or mends the models that another store has, and returns them.
func (s *Store) copyFrom(ctx context.Context, other *Store, progress func(story.Progress)) ([]models.Model, error) {
	var copied []models.Model
	for _, m := range other.All() {
		rec, err := readRecord(other.Path(m))
		if err != nil {
			continue
		}
		meter := newMeter(m, progress)
		if err = s.verify(ctx, m, meter); story.Is(err, story.CodeModelMissing) {
			err = s.bringIn(ctx, m, meter, func(work workspace) error { return s.copyModel(ctx, m, other.Path(m), rec, work, meter) })
		}
		if err != nil {
			return copied, s.explain(m, err)
		}
		copied = append(copied, m)
	}
	return copied, nil
}

func (s *Store) copyModel(ctx context.Context, m models.Model, source string, rec record, work workspace, progress *meter) error {
	if err := rec.checkContents(ctx, source, progress); err != nil {
		return cmp.Or(ctx.Err(), error(story.Errorf(story.CodeInvalid, "The copy of %s at %s is cut off or damaged; copy it again.", m.Name, source).Because(err)))
	}
	made := filepath.Join(work.scratch(), "copy")
	var files []disk.Transfer
	for _, file := range rec {
		if !filepath.IsLocal(file.Name) {
			return fmt.Errorf("the record of %s names a file outside it", source)
		}
		files = append(files, disk.Transfer{From: filepath.Join(source, file.Name), To: filepath.Join(made, file.Name)})
	}
	if err := disk.Copy(ctx, files, progress.of(story.StepCopy)); err != nil {
		return err
	}
	if m.Added {
		if err := s.describe(m); err != nil {
			return err
		}
	}
	return publish(made, s.Path(m), rec)
}
