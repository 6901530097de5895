package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// Overruled returns the texts that a Replace or a restore displaced while their files still had them:
// those from a document's file, and those that equal its text. Each has its story's id and title, and its file's path.
func (l *Library) Overruled(ctx context.Context, doc story.Document) ([]story.Document, error) {
	found, err := collect(ctx, l, func(d *story.Document) []any { return []any{&d.ID, &d.Title, &d.Version} }, `
		SELECT id, stories.title, version FROM (
			SELECT story_id, version, saved_at FROM history WHERE overruled AND path = ?1 AND row_id = ?2
			UNION SELECT story_id, version, saved_at FROM history WHERE overruled AND digest = ?3
		) CROSS JOIN stories ON id = story_id ORDER BY saved_at DESC LIMIT ?4`, doc.Path, doc.RowID, digestOf(doc.Text), candidates)
	var texts []story.Document
	for _, d := range found {
		// One that is damaged must not keep its file from being read.
		if old, err := l.VersionText(ctx, d.ID, d.Version); err == nil {
			d.Path, d.RowID, d.FileTitle, d.Words, d.Text = old.Path, old.RowID, old.Title, old.Words, old.Text
			texts = append(texts, d)
		}
	}
	return texts, err
}

// MoveOverruled follows the file of an Overruled text to another path.
func (l *Library) MoveOverruled(ctx context.Context, old story.Story, path string) error {
	return l.exec(ctx, `
		UPDATE history SET path = ?3 WHERE story_id = ?1 AND path = ?2 AND overruled;
		UPDATE stories SET path = ?3 WHERE id = ?1 AND path = ?2`, old.ID, old.Path, path)
}

// noteSource notes that a file has its story's current text.
func noteSource(ctx context.Context, tx *sql.Tx, s story.Story) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE history SET overruled = false WHERE story_id = ?1 AND overruled AND path = ?2;
		UPDATE history SET path = ?2, row_id = ?3 WHERE story_id = ?1 AND pieces IS NULL AND (path, row_id) != (?2, ?3)`, s.ID, s.Path, s.RowID)
	return err
}
