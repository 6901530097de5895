package library

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// Chat returns a chat with its turns.
func (l *Library) Chat(ctx context.Context, id string) (story.Chat, error) {
	// Turns first: a chat that is removed between the queries is then missing, not empty.
	turns, err := collect(ctx, l, turnFields, `SELECT id, asked_at, question, answer, repeats FROM turns WHERE chat_id = ? ORDER BY position`, id)
	if err != nil {
		return story.Chat{}, err
	}
	found, err := l.chats(ctx, `chats.id = ?`, id)
	if err != nil {
		return story.Chat{}, err
	}
	if len(found) == 0 {
		return story.Chat{}, errNoChat(id)
	}
	limits, err := l.Limits(ctx)
	for i := range turns {
		turns[i].Answer.Chat, turns[i].Answer.Turn = id, turns[i].ID
		turns[i].Folded = slices.ContainsFunc(limits, turns[i].Answer.SawPast)
	}
	found[0].Turns = turns
	return found[0], err
}

// Chats lists the chats, newest first and without their turns. A search keeps those whose
// title, questions and answers hold, between them, a word that begins with each of its words.
func (l *Library) Chats(ctx context.Context, search string) ([]story.Chat, error) {
	all, err := l.chats(ctx, `true`)
	if err != nil || strings.TrimSpace(search) == "" {
		return all, err
	}
	return l.searchChats(ctx, all, search)
}

// ChatsAbout lists the chats with a turn that was asked of one of the stories alone, or quotes it.
func (l *Library) ChatsAbout(ctx context.Context, storyIDs []string) ([]story.Chat, error) {
	return l.chats(ctx, `chats.id IN (SELECT chat_id FROM turn_stories JOIN turns ON id = turn_id
		WHERE story_id IN (SELECT value FROM json_each(?)))`, jsonArray(storyIDs))
}

// RenameChat gives a chat a title.
func (l *Library) RenameChat(ctx context.Context, id, title string) error {
	result, err := l.db.ExecContext(ctx, `UPDATE chats SET title = ? WHERE id = ?`, title, id)
	if err != nil {
		return l.explain(err)
	}
	rows, err := result.RowsAffected()
	if err == nil && rows == 0 {
		return errNoChat(id)
	}
	return err
}

// RemoveChats deletes chats, and leaves no trace of their words in the file.
// The kept answers that they hold copies of go too, unless another chat has them.
func (l *Library) RemoveChats(ctx context.Context, ids []string) error {
	err := l.exec(ctx, `
		DELETE FROM kept_answers WHERE key IN (
			SELECT key FROM chat_answer_keys GROUP BY key HAVING min(chat_id IN (SELECT value FROM json_each(?1))));
		DELETE FROM chats WHERE id IN (SELECT value FROM json_each(?1))`, jsonArray(ids))
	if err != nil {
		return err
	}
	return l.emptyLog(ctx)
}

// forgetPrompts erases the saved prompts that hold the text of some stories. A turn of
// format 5 does not say which it holds, so any in its scope counts.
func forgetPrompts(ctx context.Context, tx *sql.Tx, storyIDs []string) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE turns SET answer = json_remove(answer, '$.trace.prompt') WHERE answer ->> '$.trace.prompt' NOT NULL AND EXISTS (
			SELECT 1 FROM json_each(coalesce(answer -> '$.trace.stories', answer -> '$.scope.stories', ?1))
			WHERE value IN (SELECT value FROM json_each(?1)))`, jsonArray(storyIDs))
	return err
}

func (l *Library) chats(ctx context.Context, where string, args ...any) ([]story.Chat, error) {
	fields := func(c *story.Chat) []any { return []any{&c.ID, &c.Title, &c.UpdatedAt, asJSON{&c.Stories}} }
	return collect(ctx, l, fields, `
		SELECT chats.id, title, latest.asked_at,
			(SELECT json_group_array(DISTINCT story_id) FROM turns JOIN turn_stories ON turn_id = turns.id WHERE turns.chat_id = chats.id)
		FROM chats JOIN turns latest ON latest.serial = (SELECT max(serial) FROM turns WHERE chat_id = chats.id)
		WHERE `+where+` ORDER BY latest.serial DESC`, args...)
}

func turnFields(t *story.Turn) []any {
	return []any{&t.ID, &t.AskedAt, asJSON{&t.Question}, asJSON{&t.Answer}, &t.Repeats}
}

func errNoChat(id string) error {
	return story.Errorf(story.CodeUnknown, "There is no chat %q; it may have been removed. Choose another, or start a new one.", id)
}
