package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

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
	insertPassage, err := tx.PrepareContext(ctx, `INSERT INTO passages (story_id, chapter, heading, start_byte, end_byte, text) VALUES (?, ?, ?, ?, ?, ?)`)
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
		if _, err := insertPassage.ExecContext(ctx, storyID, p.Chapter, p.Heading, p.Start, p.End, p.Text); err != nil {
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
