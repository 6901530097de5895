// Package hub keeps the folder of installed models and fills it from a
// Hugging Face hub.
//
// Beside a model's path sit <path>.json, the record of what was installed;
// <path>.lock; and, until an installation ends well, the folder <path>.partial.
// The folder .added describes each model that is not in the catalogue.
package hub

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/models"
)

const defaultEndpoint = "https://huggingface.co"

// Options configure a Store.
type Options struct {
	Dir      string // made on the first Install; processes may share it
	Endpoint string // empty for https://huggingface.co
	Token    string // for Endpoint alone; may be empty
	Prepare  Preparers
}

// Store is a folder of models. It is safe for concurrent use.
type Store struct {
	access
	dir        string
	converters Preparers
	patience   patience
}

// NewStore returns the store in opts.Dir, touching neither disk nor network.
func NewStore(opts Options) *Store {
	return &Store{
		access: access{
			endpoint: strings.TrimRight(cmp.Or(opts.Endpoint, defaultEndpoint), "/"),
			token:    strings.TrimSpace(opts.Token),
			proxy:    systemProxy(),
		},
		dir:        opts.Dir,
		converters: opts.Prepare,
		patience:   defaultPatience(),
	}
}

// Path returns where the model is once installed: a GGUF file for a chat
// model, a folder for an encoder.
func (s *Store) Path(m models.Model) string {
	if family, precision, isChat := strings.Cut(m.ID, ":"); isChat {
		return filepath.Join(s.dir, family, precision+".gguf")
	}
	return filepath.Join(s.dir, m.ID)
}

func (s *Store) workspace(m models.Model) workspace { return workspace(s.Path(m) + ".partial") }

// Installed reports whether all the model's files are there at their full
// size. It is cheap enough to ask before every question.
func (s *Store) Installed(m models.Model) bool {
	rec, err := readRecord(s.Path(m))
	return err == nil && rec.checkSizes(s.Path(m)) == nil
}

// Verify reads the whole model and returns a story.CodeModelMissing error
// unless it is exactly what was installed.
func (s *Store) Verify(ctx context.Context, m models.Model) error {
	return s.verify(ctx, m, newMeter(m, nil))
}

func (s *Store) verify(ctx context.Context, m models.Model, progress *meter) error {
	rec, err := readRecord(s.Path(m))
	if err != nil {
		return story.Errorf(story.CodeModelMissing,
			"%s is not installed; %s.", m.Name, m.Remedy()).Because(err)
	}
	if err := rec.checkContents(ctx, s.Path(m), progress); err != nil {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return story.Errorf(story.CodeModelMissing,
			"%s is missing or damaged; %s.", m.Name, m.Remedy()).Because(err)
	}
	return nil
}
