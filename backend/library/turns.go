package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// titleChars is how much of its first question a chat is titled by.
const titleChars = 200

// SaveTurn adds a question and its answer to the chat that the question names, or to
// a new one. Both are stored whole, so a citation keeps its words through any edit.
func (l *Library) SaveTurn(ctx context.Context, q story.Question, a story.Answer) (chatID, turnID string, err error) {
	var at place
	err = l.write(ctx, func(tx *sql.Tx) (err error) {
		if chatID, err = chatFor(ctx, tx, q); err != nil {
			return err
		}
		if at, err = makeRoom(ctx, tx, chatID, q); err != nil {
			return err
		}
		return insertTurn(ctx, tx, chatID, at.position, story.Turn{ID: at.id, Question: q, Answer: a, Repeats: at.repeats})
	})
	if err != nil {
		return "", "", err
	}
	return chatID, at.id, nil
}

// insertTurn takes a turn with no time to be asked now.
func insertTurn(ctx context.Context, tx *sql.Tx, chatID string, position int, turn story.Turn) error {
	question, err := json.Marshal(turn.Question)
	if err != nil {
		return err
	}
	answer, err := json.Marshal(turn.Answer)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		INSERT INTO turns (id, chat_id, position, repeats, said, question, answer, asked_at)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, strftime('%Y-%m-%dT%H:%M:%fZ', coalesce(datetime(?9, 'subsec'), 'now')));
		INSERT INTO turn_stories SELECT ?1, value FROM json_each(?8);
		INSERT OR IGNORE INTO chat_answer_keys SELECT ?2, value FROM json_each(?10) WHERE value != '' `,
		turn.ID, chatID, position, turn.Repeats, said(turn.Question, turn.Answer), string(question), string(answer), jsonArray(turn.Answer.About()), turn.AskedAt,
		jsonArray(keptKeys(turn.Answer)))
	return err
}

func keptKeys(a story.Answer) []string {
	keys := []string{a.KeptAs}
	for _, row := range a.Rows {
		if row.Answer != nil {
			keys = append(keys, row.Answer.KeptAs)
		}
	}
	return keys
}

func nextPosition(ctx context.Context, tx *sql.Tx, chatID string) (position int, err error) {
	err = tx.QueryRowContext(ctx, `SELECT coalesce(max(position), 0) + 1 FROM turns WHERE chat_id = ?`, chatID).Scan(&position)
	return position, err
}

func chatFor(ctx context.Context, tx *sql.Tx, q story.Question) (id string, err error) {
	if q.Chat == "" {
		id = story.NewID()
		_, err = tx.ExecContext(ctx, `INSERT INTO chats VALUES (?, ?)`, id, shorten(terms.OneLine(q.Text), titleChars))
		return id, err
	}
	err = tx.QueryRowContext(ctx, `SELECT id FROM chats WHERE id = ?`, q.Chat).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return "", errNoChat(q.Chat)
	}
	return id, err
}

// place is where a turn stands in its chat.
type place struct {
	id       string
	position int
	repeats  string
}

// makeRoom frees the place that a question's turn is to have.
func makeRoom(ctx context.Context, tx *sql.Tx, chatID string, q story.Question) (place, error) {
	if q.Again == "" {
		position, err := nextPosition(ctx, tx, chatID)
		return place{id: story.NewID(), position: position}, err
	}
	old := place{id: q.Again}
	err := tx.QueryRowContext(ctx, `SELECT position, repeats FROM turns WHERE id = ? AND chat_id = ?`, old.id, chatID).Scan(&old.position, &old.repeats)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return old, story.Errorf(story.CodeUnknown, "The question to repeat is not in this chat; ask it anew.")
	case err != nil:
		return old, err
	case q.Model == "":
		_, err = tx.ExecContext(ctx, `DELETE FROM turns WHERE id = ?`, old.id)
		return old, err
	default:
		_, err = tx.ExecContext(ctx, `UPDATE turns SET position = position + 1 WHERE chat_id = ? AND position > ?`, chatID, old.position)
		return place{id: story.NewID(), position: old.position + 1, repeats: old.id}, err
	}
}

// moveChats makes the chats about one story follow it to another id, so that their
// citations still open and their follow-ups keep their scope.
func moveChats(ctx context.Context, tx *sql.Tx, from, to string) error {
	// Ids are random, so a JSON string that equals one is that id.
	_, err := tx.ExecContext(ctx, `
		UPDATE turns SET question = replace(question, json_quote(?1), json_quote(?2)), answer = replace(answer, json_quote(?1), json_quote(?2))
		WHERE instr(question, json_quote(?1)) OR instr(answer, json_quote(?1));
		UPDATE OR REPLACE turn_stories SET story_id = ?2 WHERE story_id = ?1`, from, to)
	return err
}

// said returns the lines of a turn that a search looks in, the question first.
func said(q story.Question, a story.Answer) string {
	lines := []string{terms.OneLine(q.Text), a.Text}
	for _, row := range a.Rows {
		if row.Answer != nil {
			lines = append(lines, row.Title+": "+terms.OneLine(row.Answer.Text))
		}
	}
	return strings.Join(lines, "\n")
}

func shorten(line string, chars int) string {
	runes := []rune(line)
	if len(runes) <= chars {
		return string(runes)
	}
	return strings.TrimSpace(string(runes[:chars-1])) + "…"
}

// MergeChat stores a chat from another library, or appends the turns that this one's copy lacks.
func (l *Library) MergeChat(ctx context.Context, chat story.Chat) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		known, err := scanAll(ctx, tx, itself[string], `SELECT id FROM turns WHERE chat_id = ?`, chat.ID)
		if err != nil {
			return err
		}
		for _, turn := range chat.Turns {
			if slices.Contains(known, turn.ID) {
				continue
			}
			if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO chats VALUES (?, ?)`, chat.ID, chat.Title); err != nil {
				return err
			}
			position, err := nextPosition(ctx, tx, chat.ID)
			if err != nil {
				return err
			}
			if err := insertTurn(ctx, tx, chat.ID, position, turn); err != nil {
				return err
			}
		}
		return nil
	})
}
