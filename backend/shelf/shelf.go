// Package shelf builds Storyshelf from its parts, for the window and the commands to call.
package shelf

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/ask"
	"storyshelf/backend/ask/ahead"
	"storyshelf/backend/ask/answer"
	"storyshelf/backend/genre/teach"
	"storyshelf/backend/guide"
	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/internal/native"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/backup"
	"storyshelf/backend/library/desk"
	"storyshelf/backend/model"
	"storyshelf/backend/samples"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/stores"
)

// Options change one run. The zero value opens the user's own shelf.
type Options struct {
	// Model is a chat model to use in place of the current one.
	Model string
	// Library is a folder with a library of its own, to open in place of the user's.
	Library string
	// Scratch gives an empty library that is deleted on Close.
	Scratch bool
	// Replies is a folder in which the chat model's replies are kept, to be given again.
	Replies string
}

// Shelf is a library together with all that works on it. It is safe for concurrent use.
type Shelf struct {
	Library  *library.Library
	Vectors  *stores.Stores
	Models   *model.Manager
	Jobs     *jobs.Runner
	Asker    *ask.Asker
	Guides   guide.Guides
	Desk     desk.Desk
	Importer ingest.Importer
	Watcher  ingest.Watcher
	Teacher  teach.Teacher

	paths   config.Paths
	aside   string         // the folder of a library that is not the user's
	closers []func() error // in the order of opening
}

// Open opens a shelf. It loads no model and uses no network.
func Open(ctx context.Context, options Options) (*Shelf, error) {
	s := &Shelf{aside: options.Library}
	if err := s.open(ctx, options); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close stops the background work, the models and Qdrant, and closes the library.
func (s *Shelf) Close() (err error) {
	for _, closePart := range slices.Backward(s.closers) {
		err = errors.Join(err, closePart())
	}
	return err
}

func (s *Shelf) onClose(closePart func() error) { s.closers = append(s.closers, closePart) }

func (s *Shelf) open(ctx context.Context, options Options) error {
	libDir, err := native.Dir()
	if err != nil {
		return err
	}
	if err := s.openLibrary(ctx, options.Scratch); err != nil {
		return err
	}
	s.Jobs = jobs.New(s.paths.Locks())
	s.Models, err = model.Open(model.Options{
		Paths: s.paths, LibDir: libDir, Jobs: s.Jobs, Chat: options.Model, Replies: options.Replies,
		Preamble: answer.Preamble(), AdoptEmbedder: s.Library.AdoptEmbedder,
	})
	if err != nil {
		return err
	}
	s.onClose(s.Models.Close)
	s.Vectors, err = stores.Open(ctx, stores.Options{
		Library: s.Library, LibraryPath: s.paths.Library(), QdrantDir: cmp.Or(s.aside, qdrantDir(s.paths)), Jobs: s.Jobs, Wanted: s.wantedStore,
	})
	if err != nil {
		return err
	}
	s.onClose(s.Vectors.Close)

	reader, tracer := extract.NewReader(), tracing.New()
	reader.CacheDir = pdfDir(s.paths)
	s.wire(reader, tracer)
	s.onClose(func() error {
		s.Jobs.Close()
		tracer.Close()
		return reader.Close()
	})
	return nil
}

// openLibrary opens it wherever the settings put it.
func (s *Shelf) openLibrary(ctx context.Context, scratch bool) (err error) {
	if s.paths, err = config.FindPaths(); err != nil {
		return err
	}
	claim, err := s.paths.Claim()
	if err != nil {
		return err
	}
	s.onClose(claim.Close)
	if s.paths, err = followDataFolder(s.paths); err != nil {
		return err
	}
	if scratch {
		if s.aside, err = os.MkdirTemp("", "storyshelf-"); err != nil {
			return err
		}
		s.onClose(func() error { return os.RemoveAll(s.aside) })
	}
	path := s.paths.Library()
	if s.aside != "" {
		path = filepath.Join(s.aside, "library.db")
	}
	if s.Library, err = library.Open(ctx, path); err == nil {
		s.onClose(s.Library.Close)
	}
	return err
}

// wantedStore keeps any library but the user's out of their Qdrant.
func (s *Shelf) wantedStore() stores.Choice {
	if s.aside != "" {
		return stores.Choice{Kind: story.StoreBuiltIn}
	}
	return stores.Choose(s.Models.Chosen().Settings)
}

// wire builds the use cases on the parts that are open.
func (s *Shelf) wire(reader *extract.Reader, tracer *tracing.Tracer) {
	memory := &ask.Memory{Ahead: ahead.Store(filepath.Join(cmp.Or(s.aside, s.paths.Cache), "ahead"))}
	s.Asker = &ask.Asker{Library: s.Library, Vectors: s.Vectors, Models: s.Models, Jobs: s.Jobs, Tracer: tracer, Memory: memory}
	s.Guides = guide.Guides{Library: s.Library, Models: s.Models, Jobs: s.Jobs}
	s.Importer = ingest.Importer{
		Reader: reader, Library: s.Library, Queue: s.Library, Jobs: s.Jobs, Changed: s.Vectors.Outdate,
		Restore: backup.Restorer{Library: s.Library, Reader: reader}.Restore,
	}
	s.Watcher = ingest.Watcher{Importer: s.Importer, Folders: s.Library}
	s.wireGenres()
	s.Desk = desk.Desk{
		Library: s.Library, Jobs: s.Jobs, Running: backup.Ledger(filepath.Join(s.paths.Locks(), "exports")),
		Changed: s.Vectors.Outdate, Forget: memory.Ahead.Forget, Genres: s.Teacher.Genres,
	}
	s.Desk.Running.Sweep()
}

// AddSamples stores the sample stories.
func (s *Shelf) AddSamples(ctx context.Context, report func(story.Addition)) error {
	return s.Importer.AddBuiltIn(ctx, samples.FS(), samples.Pattern, report)
}
