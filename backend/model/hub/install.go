package hub

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
	"storyshelf/models"
)

const lockPollEvery = 100 * time.Millisecond

// Install downloads and prepares the model, going on from wherever an earlier
// attempt stopped. A model that is already there is verified, with no network,
// and replaced only if damaged. progress may be nil.
func (s *Store) Install(ctx context.Context, m models.Model, progress func(story.Progress)) error {
	return s.explain(m, s.install(ctx, m, newMeter(m, progress)))
}

func (s *Store) explain(m models.Model, err error) error {
	if err == nil {
		return nil
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)) {
		return story.Errorf(story.CodeInvalid,
			"Storyshelf may not write to %s; change its permissions, or set STORYSHELF_MODELS to another folder.",
			s.dir).Because(err)
	}
	return story.Explain(fmt.Errorf("installing %s: %w", m.ID, err))
}

func (s *Store) install(ctx context.Context, m models.Model, progress *meter) error {
	path := s.Path(m)
	lock, err := lockModel(ctx, path, progress)
	if err != nil {
		return err
	}
	defer lock.Close()

	work := s.workspace(m)
	err = s.verify(ctx, m, progress)
	if story.Is(err, story.CodeModelMissing) && !m.Added {
		err = s.build(ctx, m, work, progress)
	}
	if err != nil {
		return err
	}
	// Done for an intact model too: a kill may have come just before this line.
	return os.RemoveAll(string(work))
}

func lockPath(modelPath string) string { return modelPath + ".lock" }

// lockModel waits until nobody else is installing the model at path.
func lockModel(ctx context.Context, path string, progress *meter) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(lockPath(path))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		progress.report(story.StepDownload, 0, 0)
		_, err = lock.TryLockContext(ctx, lockPollEvery)
	}
	return lock, err
}

func (s *Store) build(ctx context.Context, m models.Model, work workspace, progress *meter) error {
	// Without its record a damaged model stops counting as installed, even if
	// this attempt fails.
	if err := os.RemoveAll(recordPath(s.Path(m))); err != nil {
		return err
	}
	if err := work.open(); err != nil {
		return err
	}
	hub, files := newRemote(s.access, m, s.patience, progress.wait), m.Files
	if err := work.checkSpace(ctx, m, files); err != nil {
		return err
	}
	for i, file := range files {
		d := download{
			hub: hub, file: file, path: work.download(file),
			onVerify:  progress.ofFile(story.StepVerify, files, i),
			onReceive: progress.ofFile(story.StepDownload, files, i),
		}
		if err := d.run(ctx); err != nil {
			return err
		}
	}
	switch {
	case m.ReadyMade:
		file := files[0]
		return publish(work.download(file), s.Path(m), record{{Name: ".", Bytes: file.Bytes, SHA256: file.SHA256}})
	case m.Tunable:
		return publish(work.downloads(), s.Path(m), files)
	}

	// A failed conversion gives its gigabytes back, and keeps the download.
	defer os.RemoveAll(work.scratch())
	made, err := s.converters.convert(ctx, m, work.downloads(), work, progress)
	if err != nil {
		return err
	}
	return s.publishMade(ctx, m, made)
}

// publishMade publishes files that were made here, and so have no pinned digests.
func (s *Store) publishMade(ctx context.Context, m models.Model, made string) error {
	rec, err := makeRecord(ctx, made)
	if err != nil {
		return err
	}
	return publish(made, s.Path(m), rec)
}

// publish moves a finished model into place. The rename comes last, so that a
// crash at any point leaves either a whole model with its record, or none.
func publish(from, to string, rec record) error {
	for _, file := range rec {
		// llama.cpp's quantizer chooses its own mode.
		path := filepath.Join(from, file.Name)
		if err := errors.Join(os.Chmod(path, 0o600), syncFile(path)); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(to); err != nil {
		return err
	}
	if err := rec.write(to); err != nil {
		return err
	}
	return os.Rename(from, to)
}

func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
