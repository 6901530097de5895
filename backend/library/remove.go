package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// Remove deletes stories with their text, history, passages and vectors, and leaves no trace
// of their words in the file.
func (l *Library) Remove(ctx context.Context, ids ...string) error {
	err := l.write(ctx, func(tx *sql.Tx) error {
		if err := rememberRemoved(ctx, tx, ids); err != nil {
			return err
		}
		if err := forgetPrompts(ctx, tx, ids); err != nil {
			return err
		}
		// Until it is merged, the index keeps a deleted passage's words and their order.
		_, err := tx.ExecContext(ctx, `
			DELETE FROM stories WHERE id IN (SELECT value FROM json_each(?));
			INSERT INTO passage_words (passage_words) VALUES ('optimize')`, jsonArray(ids))
		return err
	})
	if err != nil {
		return err
	}
	return l.emptyLog(ctx)
}

// emptyLog drops the log's copy of what was deleted. If a reader keeps it from being
// emptied now, later writes go over it.
func (l *Library) emptyLog(ctx context.Context) error {
	_, err := l.db.ExecContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`)
	return l.explain(err)
}

// rememberRemoved also covers the files that still have an earlier text of the stories.
func rememberRemoved(ctx context.Context, tx *sql.Tx, ids []string) error {
	_, err := tx.ExecContext(ctx, `
		REPLACE INTO removed SELECT path, row_id, digest, (SELECT json_group_array(hash ORDER BY rowid) FROM sketches WHERE story_id = id)
		FROM stories WHERE id IN (SELECT value FROM json_each(?1));
		REPLACE INTO removed SELECT path, row_id, digest, sketch FROM history WHERE overruled AND story_id IN (SELECT value FROM json_each(?1))`, jsonArray(ids))
	return err
}

// WasRemoved reports whether a document is a removed story. At the story's own path, an edit
// or a beginning of it counts. Elsewhere a near copy does, unless it is a draft of a story that is still here.
// A match is remembered too, to follow the story through more edits and renames.
func (l *Library) WasRemoved(ctx context.Context, doc story.Document, sketch story.Sketch) (bool, error) {
	const (
		size   = `json_array_length(?4)`
		shared = `(SELECT count(*) FROM json_each(sketch) WHERE value IN (SELECT value FROM json_each(?4)))`
	)
	result, err := l.db.ExecContext(ctx, `
		REPLACE INTO removed SELECT ?1, ?2, ?3, ?4 WHERE EXISTS (SELECT 1 FROM removed WHERE digest = ?3)
		OR EXISTS (SELECT 1 FROM removed WHERE path = ?1 AND row_id = ?2 AND (`+size+` = 0 OR sketch ->> 0 = ?4 ->> 0 OR `+shared+` * ?5 >= `+size+`))
		OR ?6 = '' AND EXISTS (SELECT 1 FROM removed WHERE `+shared+` * 2 > `+size+`)`,
		doc.Path, doc.RowID, digestOf(doc.Text), jsonArray(sketch), minShared, doc.DraftOf)
	if err != nil {
		return false, l.explain(err)
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
