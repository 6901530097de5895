package library

import (
	"context"
	"database/sql"
	"errors"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
)

// Enqueue notes files that this process is about to read. Until it calls release or
// dies, no other takes them for Abandoned.
func (l *Library) Enqueue(ctx context.Context, files []story.File) (release func(), err error) {
	adding := l.addingLock()
	if err := adding.RLock(); err != nil {
		return nil, l.unwritable(err)
	}
	release = func() { _ = adding.Close() } // the lock goes with the descriptor in any case
	err = l.write(ctx, func(tx *sql.Tx) error {
		for _, file := range files {
			// A retry keeps the label of the folder that the file came in. Only a
			// person's asking, or a change to the file, forgives a crash.
			_, err := tx.ExecContext(ctx, `
				INSERT INTO files VALUES (?1, ?2, ?3, ?4, true, false, 0, '', false) ON CONFLICT (path) DO UPDATE SET
					label = iif(?2 = '' AND (waiting OR error != ''), label, ?2), attempts = iif(?4 AND stamp = ?3, attempts, 0),
					stamp = ?3, watched = ?4, waiting = true, cancelled = false, error = '', dismissed = false`, file.Path, file.Label, file.Stamp, file.Watched)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func (l *Library) addingLock() *flock.Flock { return flock.New(l.path + ".adding") }

// Abandoned lists the waiting files, unless a process that may be reading them is alive.
func (l *Library) Abandoned(ctx context.Context) ([]string, error) {
	adding := l.addingLock()
	defer adding.Close()
	if free, err := adding.TryLock(); !free {
		return nil, err
	}
	return collect(ctx, l, itself[string], `SELECT path FROM files WHERE waiting ORDER BY rowid`)
}

// BeginReading returns a queued file, and how often its reading has begun and never
// ended. The file has no path if it has been cancelled.
func (l *Library) BeginReading(ctx context.Context, path string) (file story.File, attempts int, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `UPDATE files SET attempts = attempts + 1 WHERE path = ? AND NOT cancelled
			RETURNING path, label, stamp, watched, attempts - 1`, path).Scan(&file.Path, &file.Label, &file.Stamp, &file.Watched, &attempts)
	})
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return file, attempts, err
}

// IsWanted reports whether a file that was queued has not been cancelled since.
func (l *Library) IsWanted(ctx context.Context, path string) (wanted bool, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM files WHERE path = ? AND NOT cancelled)`, path).Scan(&wanted)
	return wanted, l.explain(err)
}

// EndReading takes a file off the queue, with the reason if it failed.
func (l *Library) EndReading(ctx context.Context, path, failure string) error {
	return l.exec(ctx, `UPDATE files SET waiting = false, cancelled = false, attempts = 0, error = ? WHERE path = ?`, failure, path)
}

// PutOffReading leaves a file waiting, with nothing held against it.
func (l *Library) PutOffReading(ctx context.Context, path string) error {
	return l.exec(ctx, `UPDATE files SET attempts = 0 WHERE path = ?`, path)
}

// CancelFiles takes those of the files that are still waiting off the queue.
func (l *Library) CancelFiles(ctx context.Context, paths ...string) error {
	return l.execEach(ctx, cancelFilesWhere(`waiting AND path = ?1`), paths)
}

// cancelFilesWhere sets watched files aside, and forgets the others.
func cancelFilesWhere(condition string) string {
	return `UPDATE files SET waiting = false, cancelled = true, attempts = 0 WHERE watched AND ` + condition + `;
		DELETE FROM files WHERE ` + condition + `;`
}

// ForgetFiles leaves no record of files, so that each counts as new if it turns up again.
func (l *Library) ForgetFiles(ctx context.Context, paths ...string) error {
	return l.execEach(ctx, `DELETE FROM files WHERE path = ?`, paths)
}

// Stamps returns each file's stamp as it was when last queued, by path.
func (l *Library) Stamps(ctx context.Context) (map[string]string, error) {
	files, err := collect(ctx, l, func(f *story.File) []any { return []any{&f.Path, &f.Stamp} }, `SELECT path, stamp FROM files`)
	stamps := make(map[string]string, len(files))
	for _, file := range files {
		stamps[file.Path] = file.Stamp
	}
	return stamps, err
}
