package library

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"

	"storyshelf/backend/story"
)

const (
	genresColumn = `coalesce(tags, iif(predicted = '', '[]', json_array(predicted)))`
	storyColumns = `id, title, author, path, words, ` + genresColumn + `,
		CASE WHEN tags NOT NULL THEN 'person' WHEN predicted != '' THEN 'predicted' ELSE '' END,
		tags IS NULL AND predicted_unsure`
	idLength = 8 // of base 32: short enough to type, long enough never to repeat
)

func storyFields(s *story.Story) []any {
	return []any{&s.ID, &s.Title, &s.Author, &s.Path, &s.Words, (*names)(&s.Genres), &s.GenreSource, &s.GenreUnsure}
}

// Stories lists every story, by title.
func (l *Library) Stories(ctx context.Context) ([]story.Story, error) {
	return collect(ctx, l, storyFields, `SELECT `+storyColumns+` FROM stories ORDER BY title COLLATE NOCASE, added_at`)
}

// StoriesAt lists the stories that came from a path, newest first.
func (l *Library) StoriesAt(ctx context.Context, path string) ([]story.Story, error) {
	return collect(ctx, l, storyFields, `SELECT `+storyColumns+` FROM stories WHERE path = ? ORDER BY added_at DESC`, path)
}

// Document returns a story with its text.
func (l *Library) Document(ctx context.Context, id string) (story.Document, error) {
	var (
		doc      story.Document
		chapters []byte
	)
	err := l.db.QueryRowContext(ctx, `SELECT `+storyColumns+`, chapters, text FROM stories JOIN texts ON story_id = id WHERE id = ?`, id).
		Scan(append(storyFields(&doc.Story), &chapters, &doc.Text)...)
	if errors.Is(err, sql.ErrNoRows) {
		return doc, story.Errorf(story.CodeUnknown, "That story is no longer in the library; add it again.")
	}
	if err != nil {
		return doc, l.explain(err)
	}
	return doc, json.Unmarshal(chapters, &doc.Chapters)
}

// Save stores a document and its passages, all or nothing, in place of the
// story with its id or under a new id if it has none. If the library already
// holds the same text, Save changes nothing and returns that story and false.
func (l *Library) Save(ctx context.Context, doc story.Document, passages []story.Passage) (stored story.Story, saved bool, err error) {
	digest := sha256.Sum256([]byte(doc.Text))
	chapters, err := json.Marshal(doc.Chapters)
	if err != nil {
		return stored, false, err
	}
	if doc.ID == "" {
		doc.ID = strings.ToLower(rand.Text()[:idLength])
	}
	err = l.write(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE digest = ?`, digest[:]).Scan(storyFields(&stored)...)
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		stored, saved = doc.Story, true
		_, err = tx.ExecContext(ctx, `
			INSERT INTO stories (id, title, author, path, words, digest, revision) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)
			ON CONFLICT (id) DO UPDATE SET title = ?2, author = ?3, path = ?4, words = ?5, digest = ?6, revision = 0`,
			doc.ID, doc.Title, doc.Author, doc.Path, doc.Words, digest[:])
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `REPLACE INTO texts VALUES (?, ?, ?)`, doc.ID, string(chapters), doc.Text); err != nil {
			return err
		}
		return replacePassages(ctx, tx, doc.ID, passages)
	})
	return stored, saved, err
}

// Relabel changes a story's title, author and path.
func (l *Library) Relabel(ctx context.Context, s story.Story) error {
	_, err := l.db.ExecContext(ctx, `UPDATE stories SET title = ?, author = ?, path = ? WHERE id = ?`, s.Title, s.Author, s.Path, s.ID)
	return l.explain(err)
}

// Remove deletes a story with its text, passages and vectors.
func (l *Library) Remove(ctx context.Context, id string) error {
	_, err := l.db.ExecContext(ctx, `DELETE FROM stories WHERE id = ?`, id)
	return l.explain(err)
}
