package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"storyshelf/backend/story"
)

// Save stores a document with its labels, all or nothing, in place of the story with
// its id or under a new id if it has none. If another story has the same text, Save
// changes nothing and returns that story and false.
func (l *Library) Save(ctx context.Context, doc story.Document, passages []story.Passage, sketch story.Sketch) (stored story.Story, saved bool, err error) {
	digest := digestOf(doc.Text)
	chapters, err := json.Marshal(doc.Chapters)
	if err != nil {
		return stored, false, err
	}
	if doc.ID == "" {
		doc.ID = story.NewID()
	}
	err = l.write(ctx, func(tx *sql.Tx) error {
		holder := func() error {
			return tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE digest = ?`, digest).Scan(storyFields(&stored)...)
		}
		switch err := holder(); {
		case errors.Is(err, sql.ErrNoRows):
		case err != nil:
			return err
		case stored.ID != doc.ID:
			return nil
		}
		saved = true
		if err := followEdit(ctx, tx, doc.ID, doc); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `
			INSERT INTO stories (id, title, file_title, author, path, words, digest, words_digest, revision, draft_of)
			VALUES (?1, ?2, ?2, '', '', ?3, ?4, ?9, 0, (SELECT id FROM stories WHERE id = ?5))
			ON CONFLICT (id) DO UPDATE SET words = ?3, digest = ?4, words_digest = ?9, cancelled = false;
			REPLACE INTO texts VALUES (?1, ?6, ?7);
			DELETE FROM sketches WHERE story_id = ?1;
			INSERT INTO sketches SELECT ?1, value FROM json_each(?8);
			DELETE FROM removed WHERE digest = ?4`,
			doc.ID, doc.Title, doc.Words, digest, doc.DraftOf, string(chapters), doc.Text, jsonArray(sketch), wordsDigestOf(doc.Text))
		if err != nil {
			return err
		}
		if _, err := describe(ctx, tx, doc.Story); err != nil {
			return err
		}
		if err := inheritLimit(ctx, tx, doc); err != nil {
			return err
		}
		if err := addLabels(ctx, tx, []string{doc.ID}, doc.Labels); err != nil {
			return err
		}
		if err := replacePassages(ctx, tx, doc.Story, passages); err != nil {
			return err
		}
		return holder()
	})
	return stored, saved, err
}

// Describe stores what a story's file says of it apart from the text, and reports
// whether any of that is new.
func (l *Library) Describe(ctx context.Context, s story.Story) (changed bool, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		changed, err = describe(ctx, tx, s)
		return err
	})
	return changed, err
}

func describe(ctx context.Context, tx *sql.Tx, s story.Story) (changed bool, err error) {
	const (
		columns = `(title, file_title, author, path, row_id, row_tags)`
		values  = `(iif(title = file_title, ?2, title), ?2, ?3, ?4, ?5, nullif(?6, '[]'))`
	)
	result, err := tx.ExecContext(ctx, `UPDATE stories SET `+columns+` = `+values+` WHERE id = ?1 AND `+columns+` IS NOT `+values,
		s.ID, s.Title, s.Author, s.Path, s.RowID, jsonArray(s.Genres))
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// replacePassages keeps the vector of every passage that the story, or the one that
// it is a draft of, had before.
func replacePassages(ctx context.Context, tx *sql.Tx, s story.Story, passages []story.Passage) error {
	known, err := vectorsByText(ctx, tx, s.ID, s.DraftOf)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM passages WHERE story_id = ?`, s.ID); err != nil {
		return err
	}
	return insertPassages(ctx, tx, s.ID, passages, known)
}

func insertPassages(ctx context.Context, tx *sql.Tx, storyID string, passages []story.Passage, known map[string]any) error {
	insertPassage, err := tx.PrepareContext(ctx, `INSERT INTO passages (story_id, chapter, start_byte, end_byte, text) VALUES (?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer insertPassage.Close()
	insertVector, err := tx.PrepareContext(ctx, `INSERT INTO vectors VALUES (last_insert_rowid(), ?)`)
	if err != nil {
		return err
	}
	defer insertVector.Close()

	unindexed := 0
	for _, p := range passages {
		if _, err := insertPassage.ExecContext(ctx, storyID, p.Chapter, p.Start, p.End, p.Text); err != nil {
			return err
		}
		vector := known[p.Text]
		if vector == nil {
			unindexed++
		}
		if _, err := insertVector.ExecContext(ctx, vector); err != nil {
			return err
		}
	}
	// Not a trigger: FTS5 would write its index out after every passage.
	_, err = tx.ExecContext(ctx, `
		INSERT INTO passage_words (rowid, text) SELECT id, text FROM passages WHERE story_id = ?1;
		UPDATE stories SET unindexed = ?2, revision = iif(?3, random(), 0) WHERE id = ?1`, storyID, unindexed, unindexed < len(passages))
	return err
}

func vectorsByText(ctx context.Context, db querier, storyIDs ...string) (map[string]any, error) {
	type embedded struct {
		text   string
		vector []byte
	}
	rows, err := scanAll(ctx, db, func(e *embedded) []any { return []any{&e.text, &e.vector} }, `
		SELECT text, vector FROM passages JOIN vectors ON passage_id = id
		WHERE story_id IN (SELECT value FROM json_each(?)) AND vector NOT NULL`, jsonArray(storyIDs))
	byText := make(map[string]any, len(rows))
	for _, row := range rows {
		byText[row.text] = row.vector
	}
	return byText, err
}
