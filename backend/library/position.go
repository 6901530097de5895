package library

import (
	"context"
	"database/sql"
	"errors"
	"strings"
)

// SavePosition remembers the byte that a story was being read at.
func (l *Library) SavePosition(ctx context.Context, id string, offset int) error {
	return l.exec(ctx, `UPDATE stories SET position = max(0, ?) WHERE id = ?`, offset, id)
}

// followPosition moves a story's position to the same words in the text that it is about to get.
func followPosition(ctx context.Context, tx *sql.Tx, id, next string) error {
	var (
		at   int
		text string
	)
	err := tx.QueryRowContext(ctx, `SELECT position, text FROM stories JOIN texts ON story_id = id WHERE id = ? AND position > 0`, id).Scan(&at, &text)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	const length = 80 // bytes: enough to stand only once in a story
	words := text[min(at, len(text)):min(at+length, len(text))]
	if found := strings.Index(next, words); found >= 0 && !strings.HasPrefix(next[min(at, len(next)):], words) {
		at = found
	}
	// If they are gone, it is the paragraph that now stands there.
	at = strings.LastIndexByte(next[:min(at, len(next))], '\n') + 1
	_, err = tx.ExecContext(ctx, `UPDATE stories SET position = ? WHERE id = ?`, at, id)
	return err
}
