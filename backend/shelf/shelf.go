// Package shelf builds Storyshelf from its parts. A Shelf is the one API that
// the window and the commands call, and is safe for concurrent use.
package shelf

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"golang.org/x/sync/semaphore"

	"storyshelf/backend/config"
	"storyshelf/backend/extract"
	"storyshelf/backend/genre"
	"storyshelf/backend/hub"
	"storyshelf/backend/ingest"
	"storyshelf/backend/library"
	"storyshelf/backend/native"
	"storyshelf/backend/retrieve"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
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
	paths      config.Paths
	scratchDir string
	modelNamed bool // for this run, whatever the settings say
	engine     engine
	store      *hub.Store
	library    *library.Library
	importer   ingest.Importer
	retriever  retrieve.Retriever
	encoders   *encoders
	chat       *chat
	tagger     genre.Tagger
	trainer    genre.Trainer

	// cpu lets one model run at a time, as two together are far slower than in
	// turn. Waiters queue in order and indexing holds it for one small batch, so
	// a question goes next.
	cpu      *semaphore.Weighted
	indexing *semaphore.Weighted
	teaching *semaphore.Weighted
}

// engine is what both kinds of model need to run.
type engine struct {
	libDir  string
	threads int
}

// Open opens a shelf. It loads no model and uses no network.
func Open(ctx context.Context, options Options) (*Shelf, error) {
	paths, err := config.FindPaths()
	if err != nil {
		return nil, err
	}
	model, err := chosenModel(paths.Settings)
	if options.Model != "" {
		model, err = findChat(options.Model)
	}
	if err != nil {
		return nil, err
	}
	libDir, err := native.Dir()
	if err != nil {
		return nil, err
	}

	s := &Shelf{
		paths:      paths,
		modelNamed: options.Model != "",
		engine:     engine{libDir: libDir, threads: config.Threads()},
		cpu:        semaphore.NewWeighted(1),
		indexing:   semaphore.NewWeighted(1),
		teaching:   semaphore.NewWeighted(1),
	}
	if options.Scratch {
		if s.scratchDir, err = os.MkdirTemp("", "storyshelf-"); err != nil {
			return nil, err
		}
		s.paths.Library = filepath.Join(s.scratchDir, "library.db")
	}
	if s.library, err = library.Open(ctx, s.paths.Library); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.scratchDir))
	}
	s.store = newStore(paths.Models, s.engine)
	s.encoders = &encoders{engine: s.engine, store: s.store}
	s.chat = newChat(s.engine, s.store, filepath.Join(paths.Cache, "prompts"), model)
	s.importer = ingest.Importer{Reader: extract.NewReader(), Library: s.library}
	s.retriever = retrieve.Retriever{
		Encoders: s.encoders,
		Library:  s.library,
		Vectors:  vector.Mirror{Source: s.library, Store: exact.New()},
	}
	s.wireGenres()
	return s, nil
}

// Close stops the models and closes the library.
func (s *Shelf) Close() error {
	return errors.Join(s.chat.close(), s.encoders.close(), s.library.Close(), os.RemoveAll(s.scratchDir))
}

// holding runs work once it has the semaphore.
func holding[T any](ctx context.Context, turn *semaphore.Weighted, work func() (T, error)) (T, error) {
	if err := turn.Acquire(ctx, 1); err != nil {
		var none T
		return none, err
	}
	defer turn.Release(1)
	return work()
}
