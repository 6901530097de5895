// Package library keeps the stories, their passages and their vectors in one
// SQLite file. Several processes may have it open at once.
package library

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
)

//go:embed schema
var schema embed.FS

// oldestFormat is that of the first release.
const oldestFormat = 5

// migration returns the files in schema/N, in the order of their names, or nothing if there is no such format.
// Those of the oldest format make a new library, and the others bring one on from the format before.
// A released one is never edited.
func migration(format int) string {
	// The pattern is sound, and embedded files can always be read.
	names, _ := fs.Glob(schema, fmt.Sprintf("schema/%d/*.sql", format))
	var step []byte
	for _, name := range names {
		statements, _ := schema.ReadFile(name)
		step = append(step, statements...)
	}
	return string(step)
}

// Library is an open library.
type Library struct {
	db        *sql.DB
	path      string
	connector *connector
}

// Open opens the library at an absolute path, and creates it if need be.
func Open(ctx context.Context, path string) (*Library, error) {
	connector := newConnector(path)
	library := &Library{db: connector.db, path: path, connector: connector}
	if err := library.prepare(ctx); err != nil {
		return nil, errors.Join(err, library.Close())
	}
	return library, nil
}

func (l *Library) prepare(ctx context.Context) error {
	if err := os.MkdirAll(filepath.Dir(l.path), 0o700); err != nil {
		return l.unwritable(err)
	}
	// Two first launches would otherwise race to turn WAL on, which SQLite does not wait for.
	opening := flock.New(l.path + ".lock")
	if err := opening.Lock(); err != nil {
		return l.unwritable(err)
	}
	defer opening.Close()
	return l.explain(l.migrate(ctx))
}

// Close closes the library.
func (l *Library) Close() error { return l.db.Close() }

// ID tells this library from every other, except its own copies.
func (l *Library) ID(ctx context.Context) (id string, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT id FROM library`).Scan(&id)
	return id, l.explain(err)
}

func (l *Library) migrate(ctx context.Context) error {
	var version int
	if err := l.db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	switch {
	case version == 0:
		// SQLite gives its journal files the permissions of the database.
		if err := os.Chmod(l.path, 0o600); err != nil {
			return err
		}
		if _, err := l.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
			return err
		}
	case version < oldestFormat:
		return story.Errorf(story.CodeInvalid,
			"The library at %s was made before Storyshelf's first release; open it once with Storyshelf 1.0.0, or move it away and add your stories again.", l.path)
	case migration(version) == "":
		return story.Errorf(story.CodeInvalid, "The library at %s was made by a newer Storyshelf; update Storyshelf to open it.", l.path)
	}
	for next := max(version+1, oldestFormat); migration(next) != ""; next++ {
		if err := l.exec(ctx, fmt.Sprintf("%s; PRAGMA user_version = %d", migration(next), next)); err != nil {
			return err
		}
	}
	return nil
}
