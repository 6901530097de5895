package library

import (
	"context"
	"database/sql"
	"errors"

	"storyshelf/backend/story"
)

// candidates is how many stories a text is compared with, for each way of finding them.
const candidates = 3

// minShared is the part of a sketch that makes another text worth comparing: one in this many.
const minShared = 4

// StoriesAt lists the newest few stories that came from a path, and a row if it is a table.
func (l *Library) StoriesAt(ctx context.Context, path, rowID string) ([]story.Story, error) {
	return collect(ctx, l, storyFields, `SELECT `+storyColumns+` FROM stories WHERE path = ? AND row_id = ? ORDER BY rowid DESC LIMIT ?`,
		path, rowID, candidates)
}

// Similar lists the few stories that share most of a sketch, likest first.
func (l *Library) Similar(ctx context.Context, sketch story.Sketch) ([]story.Story, error) {
	const holdersRead = 20 // of one hash, which a stock phrase gives to thousands
	return collect(ctx, l, storyFields, `
		SELECT `+storyColumns+` FROM (
			SELECT story_id AS alike, count(*) AS shared FROM json_each(?1) wanted
			CROSS JOIN sketches ON sketches.rowid IN (SELECT rowid FROM sketches WHERE hash = wanted.value ORDER BY rowid DESC LIMIT ?2)
			GROUP BY story_id HAVING shared * ?3 >= json_array_length(?1)
		) CROSS JOIN stories ON id = alike ORDER BY shared DESC, stories.rowid DESC LIMIT ?4`,
		jsonArray(sketch), holdersRead, minShared, candidates)
}

// KeepDraft withdraws the offer to take a story as a draft of another.
func (l *Library) KeepDraft(ctx context.Context, id string) error {
	return l.exec(ctx, `UPDATE stories SET draft_of = NULL WHERE id = ?`, id)
}

// ReplaceDraft gives a story's text and file to the one that it is a draft of, and
// returns that one's id. What a person set on either is kept, the earlier one's first.
func (l *Library) ReplaceDraft(ctx context.Context, id string) (earlier string, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		var text, path string
		err := tx.QueryRowContext(ctx, `SELECT draft_of, text, path FROM stories JOIN texts ON story_id = id WHERE id = ? AND draft_of NOT NULL`, id).Scan(&earlier, &text, &path)
		if errors.Is(err, sql.ErrNoRows) {
			return story.Errorf(story.CodeInvalid, "That story is not offered as a new draft of another; there is nothing to replace.")
		}
		if err != nil {
			return err
		}
		if err := followDraft(ctx, tx, earlier, id); err != nil {
			return err
		}
		if path != "" { // A draft from no file leaves the story with the file that it had.
			if err := rememberRemoved(ctx, tx, []string{earlier}); err != nil {
				return err
			}
		}
		if err := moveChats(ctx, tx, id, earlier); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			DELETE FROM texts WHERE story_id = ?2;
			DELETE FROM passages WHERE story_id = ?2;
			DELETE FROM sketches WHERE story_id = ?2;
			UPDATE texts SET story_id = ?2 WHERE story_id = ?1;
			UPDATE passages SET story_id = ?2 WHERE story_id = ?1;
			UPDATE sketches SET story_id = ?2 WHERE story_id = ?1;
			UPDATE OR IGNORE labels SET story_id = ?2 WHERE story_id = ?1;
			UPDATE stories SET draft_of = NULL WHERE draft_of = ?2 AND rowid < (SELECT rowid FROM stories WHERE id = ?1);
			UPDATE stories SET draft_of = ?2 WHERE draft_of = ?1;
			UPDATE stories AS old SET
				title = iif(old.title = old.file_title, new.title, old.title), file_title = new.file_title, tags = coalesce(old.tags, new.tags),
				path = iif(new.path = '', old.path, new.path), row_id = iif(new.path = '', old.row_id, new.row_id),
				author = new.author, row_tags = coalesce(new.row_tags, old.row_tags), words = new.words,
				words_digest = new.words_digest,
				unindexed = new.unindexed, cancelled = new.cancelled, revision = new.revision
			FROM stories AS new WHERE new.id = ?1 AND old.id = ?2;
			DELETE FROM stories WHERE id = ?1;
			UPDATE stories SET digest = ?3 WHERE id = ?2`, id, earlier, digestOf(text))
		return err
	})
	return earlier, err
}
