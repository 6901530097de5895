// Package library keeps the stories, their passages and their vectors in one
// SQLite file. Several processes may have it open at once.
package library

import (
	"context"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"storyshelf/backend/story"
)

var (
	//go:embed schema.sql
	schema string
	//go:embed genres.sql
	genresSchema string
	//go:embed index.sql
	indexSchema string
	//go:embed shelving.sql
	shelvingSchema string
	//go:embed chats.sql
	chatsSchema string
)

// migrations bring a library from one format version to the next: the first
// makes version 1. A released migration is never edited.
func migrations() []string {
	return []string{schema, genresSchema, indexSchema, shelvingSchema, chatsSchema}
}

// Library is an open library.
type Library struct {
	db   *sql.DB
	path string
}

// Open opens the library at an absolute path, and creates it if need be.
func Open(ctx context.Context, path string) (*Library, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("make the library's folder: %w", err)
	}
	// Two first launches would otherwise race to turn WAL on, which SQLite does not wait for.
	opening := flock.New(path + ".lock")
	if err := opening.Lock(); err != nil {
		return nil, fmt.Errorf("lock the library: %w", err)
	}
	defer opening.Close()

	// Immediate transactions queue for the write lock; deferred ones fail when they meet a writer.
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: "_txlock=immediate" +
		"&_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)"}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, fmt.Errorf("open the library: %w", err)
	}
	library := &Library{db: db, path: path}
	if err := library.migrate(ctx); err != nil {
		return nil, errors.Join(library.explain(err), db.Close())
	}
	return library, nil
}

// Close closes the library.
func (l *Library) Close() error { return l.db.Close() }

// ID tells this library from every other, except its own copies.
func (l *Library) ID(ctx context.Context) (id string, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT id FROM library`).Scan(&id)
	return id, l.explain(err)
}

// Check reads the whole file and reports any damage.
func (l *Library) Check(ctx context.Context) error {
	var verdict string
	if err := l.db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
		return l.explain(err)
	}
	if verdict != "ok" {
		return l.damaged(errors.New(verdict))
	}
	return nil
}

func (l *Library) migrate(ctx context.Context) error {
	var version int
	if err := l.db.QueryRowContext(ctx, `PRAGMA user_version`).Scan(&version); err != nil {
		return err
	}
	steps := migrations()
	if version > len(steps) {
		return story.Errorf(story.CodeInvalid, "The library at %s was made by a newer Storyshelf; update Storyshelf to open it.", l.path)
	}
	if version == 0 {
		// SQLite gives its journal files the permissions of the database.
		if err := os.Chmod(l.path, 0o600); err != nil {
			return err
		}
		if _, err := l.db.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
			return err
		}
	}
	for ; version < len(steps); version++ {
		if err := l.exec(ctx, fmt.Sprintf("%s; PRAGMA user_version = %d", steps[version], version+1)); err != nil {
			return err
		}
	}
	return nil
}

// explain puts the SQLite errors that a user can act on into words.
func (l *Library) explain(err error) error {
	failure, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return err
	}
	const primaryCode = 0xff
	switch code := failure.Code(); {
	case code == sqlite3.SQLITE_FULL, code == sqlite3.SQLITE_IOERR_SHMSIZE:
		return story.Explain(errors.Join(syscall.ENOSPC, err))
	case code&primaryCode == sqlite3.SQLITE_CORRUPT, code == sqlite3.SQLITE_NOTADB:
		return l.damaged(err)
	case code&primaryCode == sqlite3.SQLITE_IOERR, code&primaryCode == sqlite3.SQLITE_READONLY, code&primaryCode == sqlite3.SQLITE_CANTOPEN:
		return l.unwritable(err)
	default:
		return err
	}
}

func (l *Library) damaged(cause error) error {
	return story.Errorf(story.CodeInternal, "The library at %s is damaged; restore it from a backup, or move it away and add your stories again.", l.path).Because(cause)
}

func (l *Library) unwritable(cause error) error {
	return story.Errorf(story.CodeInternal, "The library at %s cannot be written; check that its disk has space and that you may write there.", l.path).Because(cause)
}
