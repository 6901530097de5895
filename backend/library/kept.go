package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"storyshelf/backend/story"
)

// KeptAnswer returns the answer kept under a key, unless the story's text,
// chapters or title have changed since.
func (l *Library) KeptAnswer(ctx context.Context, storyID, key string) (story.Answer, bool, error) {
	var a story.Answer
	err := l.db.QueryRowContext(ctx, `SELECT answer FROM kept_answers WHERE story_id = ? AND key = ?`, storyID, key).Scan(asJSON{&a})
	if errors.Is(err, sql.ErrNoRows) {
		return a, false, nil
	}
	return a, err == nil, l.explain(err)
}

// KeepAnswer stores an answer that took long to write. It does nothing if the story is gone.
func (l *Library) KeepAnswer(ctx context.Context, storyID, key string, a story.Answer) error {
	encoded, err := json.Marshal(a)
	if err != nil {
		return err
	}
	return l.exec(ctx, `REPLACE INTO kept_answers SELECT id, ?, ? FROM stories WHERE id = ?`, key, string(encoded), storyID)
}

// ForgetAnswers drops every kept answer.
func (l *Library) ForgetAnswers(ctx context.Context) error {
	return l.exec(ctx, `DELETE FROM kept_answers`)
}
