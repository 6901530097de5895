package library

import (
	"context"
	"database/sql"
	"iter"
	"math"

	"storyshelf/backend/story"
)

// MergeHistory gives a story the versions that it had in another library, where now was its current one.
// If it has no history here they keep their numbers. Otherwise the texts that it lacks go in before its current one.
func (l *Library) MergeHistory(ctx context.Context, id string, earlier iter.Seq2[story.VersionText, story.Sketch], now story.Version) error {
	const aside = math.MaxInt32 // the current version's number meanwhile
	return l.write(ctx, func(tx *sql.Tx) error {
		var last int
		if err := tx.QueryRowContext(ctx, `SELECT max(version) FROM history WHERE story_id = ?`, id).Scan(&last); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE history SET version = ? WHERE story_id = ? AND version = ?`, aside, id, last); err != nil {
			return err
		}
		next, isBare := last, last == 1
		for old, sketch := range earlier {
			var known bool
			err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM history WHERE story_id = ? AND digest = ?)`, id, digestOf(old.Text)).Scan(&known)
			if err != nil {
				return err
			}
			if isBare {
				next = max(next, old.Version.Version)
			} else if known {
				continue
			}
			old.Version.Version, old.Overruled = next, old.Overruled && isBare
			if err := insertVersion(ctx, tx, id, old, sketch); err != nil {
				return err
			}
			next++
		}
		if !isBare {
			_, err := tx.ExecContext(ctx, `UPDATE history SET version = ?1, undo = iif(?1 = ?2, undo, NULL) WHERE story_id = ?3 AND version = ?4`, next, last, id, aside)
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE history SET version = ?1, origin = ?2, path = iif(?2 = 'restore', ?3, path),
			saved_at = min(saved_at, coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', ?4), saved_at)) WHERE story_id = ?5 AND version = ?6`,
			max(next, now.Version), now.Origin, now.Path, now.SavedAt, id, aside)
		return err
	})
}

func insertVersion(ctx context.Context, tx *sql.Tx, id string, v story.VersionText, sketch story.Sketch) error {
	pieces, chapters, err := pack(ctx, tx, id, v.Text, v.Chapters)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?, ?, ?, ?)`,
		id, v.Version.Version, v.SavedAt, v.Origin, v.Words, v.Path, v.RowID, digestOf(v.Text), v.Lasting, v.Overruled,
		v.Title, v.Author, jsonArray(sketch), chapters, pieces)
	return err
}
