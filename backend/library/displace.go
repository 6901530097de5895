package library

import (
	"context"
	"database/sql"
	"encoding/json"

	"storyshelf/backend/library/redline"
	"storyshelf/backend/story"
)

// The rule for thinning, which docs/library.md states.
const (
	recentVersions = 20
	// A save changes much if it removes or adds this many words, or one in muchShare of the text.
	muchWords = 100
	muchShare = 10
)

// displacement is what takes the place of a story's text.
type displacement int

const (
	bySmallSave displacement = iota
	byLargeSave
	byPerson // a Replace or a restore
)

// keepEarlierText puts a story's text in its history, if a save is about to give it another.
// It reports whether the save makes a new version.
func keepEarlierText(ctx context.Context, tx *sql.Tx, next story.Document) (isNew bool, err error) {
	now, err := documentWhere(ctx, tx, `id = ?`, next.ID)
	if err != nil || now.ID == "" || now.Text == next.Text {
		return now.ID == "", err
	}
	by := bySmallSave
	removed, added := redline.Count(now.Text, next.Text)
	if changed := max(removed, added); changed >= muchWords || changed*muchShare >= now.Words {
		by = byLargeSave
	}
	return true, displace(ctx, tx, now, by)
}

// displace turns a story's current version into an earlier one.
func displace(ctx context.Context, tx *sql.Tx, doc story.Document, by displacement) error {
	pieces, chapters, err := pack(ctx, tx, doc.ID, doc.Text, doc.Chapters)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE history SET
		lasting = ?2 OR version = 1 OR origin != 'save',
		overruled = ?3 AND path != '' AND path = ?8 AND NOT EXISTS (SELECT 1 FROM history other WHERE other.story_id = ?1 AND other.overruled AND other.path = ?8),
		title = ?4, author = ?5, chapters = ?6, pieces = ?7,
		sketch = (SELECT json_group_array(hash ORDER BY rowid) FROM sketches WHERE story_id = ?1)
		WHERE story_id = ?1 AND pieces IS NULL`, doc.ID, by != bySmallSave, by == byPerson, doc.FileTitle, doc.FileAuthor, chapters, pieces, doc.Path)
	return err
}

// pack stores a text's pieces, and returns the two columns that stand for it in its version.
func pack(ctx context.Context, tx *sql.Tx, id, text string, chapters []story.Chapter) (pieces string, packedChapters []byte, err error) {
	encoded, err := json.Marshal(chapters)
	if err != nil {
		return "", nil, err
	}
	hashes, err := storePieces(ctx, tx, id, text)
	return jsonArray(hashes), packed(encoded), err
}

// addVersion notes the text that a story has just been given.
func addVersion(ctx context.Context, tx *sql.Tx, id string, origin story.Origin, path, rowID string) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO history (story_id, version, saved_at, origin, words, path, row_id, digest)
		SELECT id, last + 1, iif(last, strftime('%Y-%m-%dT%H:%M:%fZ'), added_at), ?2, words, ?3, ?4, digest
		FROM stories, (SELECT coalesce(max(version), 0) AS last FROM history WHERE story_id = ?1) WHERE id = ?1`,
		id, origin, path, rowID)
	return err
}

// thin leaves the recent and the lasting versions, and of the others the last of each hour, or after a week of each day.
func thin(ctx context.Context, tx *sql.Tx, id string) error {
	result, err := tx.ExecContext(ctx, `DELETE FROM history WHERE story_id = ?1 AND NOT lasting
		AND version <= (SELECT version FROM history WHERE story_id = ?1 ORDER BY version DESC LIMIT 1 OFFSET ?2)
		AND version NOT IN (SELECT max(version) FROM history WHERE story_id = ?1
			GROUP BY strftime(iif(unixepoch(saved_at) < unixepoch('now', '-7 days'), '%F', '%F %H'), saved_at))`, id, recentVersions)
	if err != nil {
		return err
	}
	if thinned, err := result.RowsAffected(); err != nil || thinned == 0 {
		return err
	}
	return dropLoosePieces(ctx, tx, id)
}
