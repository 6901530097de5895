// Package shelf builds Storyshelf from its parts. A Shelf is the one API that
// the window and the commands call, and is safe for concurrent use.
package shelf

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"storyshelf/backend/ask/ahead"
	"storyshelf/backend/genre"
	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/internal/native"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/backup"
	"storyshelf/backend/model/hub"
	"storyshelf/backend/story"
)

// Options change one run. The zero value opens the user's own shelf.
type Options struct {
	// Model is a chat model to use in place of the current one.
	Model string
	// Scratch gives an empty library that is deleted on Close.
	Scratch bool
}

// Shelf is a library together with the models that read it.
type Shelf struct {
	paths       config.Paths
	claim       *config.Claim
	scratchDir  string
	libDir      string
	autoThreads int
	runModel    string // the chat model for this run, whatever the settings say
	choices     atomic.Pointer[choices]

	store    *hub.Store
	library  *library.Library
	reader   *extract.Reader
	importer ingest.Importer
	vectors  *vectors
	encoders *encoders
	chat     *chat
	speeds   speedLog
	ahead    ahead.Store
	tracer   *tracing.Tracer
	tagger   genre.Tagger
	trainer  genre.Trainer

	cpu         *jobs.CPU
	indexing    *semaphore.Weighted
	teaching    *semaphore.Weighted
	indexingNow atomic.Bool
	// lastRead is what the last question gave the chat model, for a follow-up to use again.
	lastRead atomic.Pointer[[]story.Passage]
}

// Open opens a shelf. It loads no model and uses no network.
func Open(ctx context.Context, options Options) (*Shelf, error) {
	s := &Shelf{
		runModel:    options.Model,
		autoThreads: config.Threads(),
		chat:        newChat(),
		indexing:    semaphore.NewWeighted(1),
		teaching:    semaphore.NewWeighted(1),
	}
	var err error
	if s.paths, err = config.FindPaths(); err != nil {
		return nil, err
	}
	if s.libDir, err = native.Dir(); err != nil {
		return nil, err
	}
	if s.claim, err = s.paths.Claim(); err != nil {
		return nil, err
	}
	if err := s.openData(ctx, options.Scratch); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.scratchDir), s.claim.Close())
	}
	s.encoders = &encoders{libDir: s.libDir, threads: s.threads, store: s.store}
	s.speeds = speedLog(filepath.Join(s.paths.Cache, "speeds.json"))
	s.ahead, s.tracer = ahead.Store(filepath.Join(cmp.Or(s.scratchDir, s.paths.Cache), "ahead")), tracing.New()
	s.cpu, s.reader = jobs.New(s.paths.Locks()), extract.NewReader()
	s.reader.CacheDir = pdfDir(s.paths)
	s.importer = ingest.Importer{Reader: s.reader, Library: s.library, Queue: s.library}
	s.importer.Restore = backup.Restorer{Library: s.library, Reader: s.reader}.Restore
	s.runningExports().Sweep()
	s.wireGenres()
	if err := s.wireVectors(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// openData finds the model folder and opens the library, wherever the settings put them.
func (s *Shelf) openData(ctx context.Context, scratch bool) (err error) {
	if s.paths, err = followDataFolder(s.paths); err != nil {
		return err
	}
	s.store = s.newStore()
	if err := s.loadChoices(); err != nil {
		return err
	}
	path := s.paths.Library()
	if scratch {
		if s.scratchDir, err = os.MkdirTemp("", "storyshelf-"); err != nil {
			return err
		}
		path = filepath.Join(s.scratchDir, "library.db")
	}
	s.library, err = library.Open(ctx, path)
	return err
}

// Close stops the models and Qdrant, and closes the library.
func (s *Shelf) Close() error {
	s.chat.close()
	s.tracer.Close()
	return errors.Join(s.vectors.close(), s.encoders.close(), s.reader.Close(), s.library.Close(), os.RemoveAll(s.scratchDir), s.claim.Close())
}
