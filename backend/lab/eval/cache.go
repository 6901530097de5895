package eval

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Cache is the folder of all that is kept from one run to the next.
type Cache string

// FindCache returns the one in the user's cache folder.
func FindCache() (Cache, error) {
	paths, err := config.FindPaths()
	return Cache(filepath.Join(paths.Cache, "eval")), err
}

// Replies returns the folder for the chat model's replies.
func (c Cache) Replies() string { return filepath.Join(string(c), "replies") }

// Runs returns the saved runs.
func (c Cache) Runs() Runs { return Runs(filepath.Join(string(c), "runs")) }

// specimen shows how stories are embedded and tagged, in a fraction of a second.
const specimen = "The Specimen\n\nMira kept the ferry at Low Water. One night a stranger paid her in salt, and asked to be rowed to an island that was on no map."

// Library returns the folder for a library of some files, which an earlier run may have indexed.
//
// It is named for what this very program makes of them: the files are read and split
// afresh, which is quick, and a specimen is indexed. So no version number needs raising.
func (c Cache) Library(ctx context.Context, model string, files []string, progress func(story.Progress)) (string, error) {
	name, err := fingerprint(ctx, shelf.Options{Model: model, Scratch: true}, func(s *shelf.Shelf) error {
		var id string
		if err := s.Importer.AddText(ctx, specimen, func(a story.Addition) { id = a.ID }); err != nil {
			return err
		}
		if err := s.Index(ctx, func(story.Progress) {}, id); err != nil {
			return err
		}
		_, err := addAll(ctx, s, files, progress)
		return err
	})
	if err != nil {
		return "", err
	}
	folder := filepath.Join(string(c), "libraries", name)
	// A finished answer would hide a change to the code that checks a reply.
	forget := func(s *shelf.Shelf) error { return s.Library.ForgetAnswers(ctx) }
	if _, err := fingerprint(ctx, shelf.Options{Model: model, Library: folder}, forget); err != nil && ctx.Err() == nil {
		return folder, os.RemoveAll(folder) // It cannot be read through, so it is made again.
	}
	return folder, nil
}

func fingerprint(ctx context.Context, options shelf.Options, first func(*shelf.Shelf) error) (sum string, err error) {
	s, err := shelf.Open(ctx, options)
	if err != nil {
		return "", err
	}
	if err = first(s); err == nil {
		sum, err = s.Library.Fingerprint(ctx)
	}
	return sum, errors.Join(err, s.Close())
}
