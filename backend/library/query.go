package library

import (
	"context"
	"database/sql"
	"encoding/json"

	"storyshelf/backend/story"
)

// write runs change in a transaction.
func (l *Library) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := l.db.BeginTx(ctx, nil)
	if err != nil {
		return l.explain(err)
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already
		return l.explain(err)
	}
	return l.explain(tx.Commit())
}

// exec runs statements in a transaction.
func (l *Library) exec(ctx context.Context, statements string, args ...any) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, statements, args...)
		return err
	})
}

// execEach runs a statement for each of some paths, which JSON could not carry unless they are UTF-8.
func (l *Library) execEach(ctx context.Context, statement string, paths []string) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		for _, path := range paths {
			if _, err := tx.ExecContext(ctx, statement, path); err != nil {
				return err
			}
		}
		return nil
	})
}

// collect runs a query and scans each of its rows into the fields of a T.
func collect[T any](ctx context.Context, l *Library, fields func(*T) []any, query string, args ...any) ([]T, error) {
	values, err := scanAll(ctx, l.db, fields, query, args...)
	return values, l.explain(err)
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

func scanAll[T any](ctx context.Context, db querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	values := []T{}
	for rows.Next() {
		var value T
		if err := rows.Scan(fields(&value)...); err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// itself is the fields of a row with one column.
func itself[T any](value *T) []any { return []any{value} }

// jsonArray passes a list as one parameter.
func jsonArray[T int64 | string | story.Chapter | story.Correction | story.CastCorrection | story.Fact](values []T) string {
	encoded, _ := json.Marshal(append([]T{}, values...)) // plain values always encode
	return string(encoded)
}
