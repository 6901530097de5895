package library

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	genresColumn = `coalesce(tags, row_tags, iif(predicted = '', '[]', json_array(predicted)))`
	storyColumns = `id, title, author, path, words, ` + genresColumn + `,
		CASE WHEN tags NOT NULL THEN 'person' WHEN row_tags NOT NULL THEN 'file' WHEN predicted != '' THEN 'predicted' ELSE '' END,
		coalesce(tags, row_tags) IS NULL AND predicted_unsure,
		(SELECT json_group_array(label) FROM labels WHERE labels.story_id = stories.id),
		row_id, added_at, unindexed, coalesce(draft_of, ''),
		(SELECT coalesce(max(version), 1) FROM history WHERE history.story_id = stories.id),
		file_title, file_author, coalesce(row_tags, 'null'), untitled, state, state_marked, remark, ` + placeColumns
)

func storyFields(s *story.Story) []any {
	return append([]any{
		&s.ID, &s.Title, &s.Author, &s.Path, &s.Words,
		asJSON{&s.Genres},
		&s.GenreSource, &s.GenreUnsure,
		asJSON{&s.Labels},
		&s.RowID, &s.AddedAt, &s.Unindexed, &s.DraftOf, &s.Version, &s.FileTitle, &s.FileAuthor,
		asJSON{&s.FileGenres},
		&s.Untitled, &s.State, &s.StateMarked, &s.Remark,
	}, placeFields(&s.Places)...)
}

// Stories lists every story, by title.
func (l *Library) Stories(ctx context.Context) ([]story.Story, error) {
	return collect(ctx, l, storyFields, `SELECT `+storyColumns+` FROM stories ORDER BY title COLLATE NOCASE, added_at`)
}

// StoriesByID returns the stories with some ids, in their order.
func (l *Library) StoriesByID(ctx context.Context, ids []string) ([]story.Story, error) {
	found, err := collect(ctx, l, storyFields, `SELECT `+storyColumns+`
		FROM (SELECT key AS place, value AS wanted FROM json_each(?)) CROSS JOIN stories ON id = wanted ORDER BY place`, jsonArray(ids))
	if err == nil && len(found) < len(ids) {
		return nil, errRemoved()
	}
	return found, err
}

// Document returns a story with its text.
func (l *Library) Document(ctx context.Context, id string) (story.Document, error) {
	doc, err := l.document(ctx, `id = ?`, id)
	if err == nil && doc.ID == "" {
		return doc, errRemoved()
	}
	return doc, err
}

// Title returns a story's title.
func (l *Library) Title(ctx context.Context, id string) (title string, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT title FROM stories WHERE id = ?`, id).Scan(&title)
	if errors.Is(err, sql.ErrNoRows) {
		return "", errRemoved()
	}
	return title, l.explain(err)
}

// Digest stands for a story's present text.
func (l *Library) Digest(ctx context.Context, id string) (digest []byte, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT digest FROM stories WHERE id = ?`, id).Scan(&digest)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errRemoved()
	}
	return digest, l.explain(err)
}

// WithText returns the story that has this text, white space aside. It has no id if none does.
func (l *Library) WithText(ctx context.Context, text string) (story.Document, error) {
	return l.document(ctx, `digest = ?1 OR words_digest = ?2 ORDER BY digest != ?1`, digestOf(text), wordsDigestOf(text))
}

func (l *Library) document(ctx context.Context, where string, keys ...any) (story.Document, error) {
	doc, err := documentWhere(ctx, l.db, where, keys...)
	return doc, l.explain(err)
}

// documentWhere returns the first story that meets a condition. It has no id if none does.
func documentWhere(ctx context.Context, db querier, where string, keys ...any) (story.Document, error) {
	fields := func(doc *story.Document) []any {
		return append(storyFields(&doc.Story), asJSON{&doc.Chapters}, asJSON{&doc.Corrections}, asJSON{&doc.CastCorrections}, &doc.OldChapters, &doc.Text)
	}
	found, err := scanAll(ctx, db, fields, `SELECT `+storyColumns+`, chapters, iif(corrections = '[]', 'null', corrections),
		`+castColumn+`, old_chapters, text FROM stories JOIN texts ON story_id = id WHERE `+where+` LIMIT 1`, keys...)
	if len(found) == 0 {
		return story.Document{}, err
	}
	return found[0], err
}

// Rename gives a story a title that outlasts edits to its file.
func (l *Library) Rename(ctx context.Context, id, title string) error {
	return l.exec(ctx, `UPDATE stories SET title = ? WHERE id = ?`, title, id)
}

// SetAuthor gives a story an author, or none, that outlasts edits to its file.
func (l *Library) SetAuthor(ctx context.Context, id, author string) error {
	return l.exec(ctx, `UPDATE stories SET author = ? WHERE id = ?`, author, id)
}

func errRemoved() error {
	return story.Errorf(story.CodeUnknown, "That story is no longer in the library; add it again.")
}

func digestOf(text string) []byte {
	digest := sha256.Sum256([]byte(text))
	return digest[:]
}

func wordsDigestOf(text string) []byte { return digestOf(terms.OneLine(text)) }

// asJSON scans a column of JSON into what it points at.
type asJSON struct{ target any }

func (j asJSON) Scan(column any) error {
	encoded, _ := column.(string) // anything else fails as JSON
	return json.Unmarshal([]byte(encoded), j.target)
}
