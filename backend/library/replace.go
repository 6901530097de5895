package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// ReplaceDraft gives a story's text, file and history to the one that it is a draft of, and
// returns that one's id. What a person set on either is kept, the earlier one's first.
func (l *Library) ReplaceDraft(ctx context.Context, id string) (earlierID string, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		draft, err := documentWhere(ctx, tx, `id = ? AND draft_of NOT NULL`, id)
		if err != nil {
			return err
		}
		if earlierID = draft.DraftOf; earlierID == "" {
			return story.Errorf(story.CodeInvalid, "That story is not offered as a new draft of another; there is nothing to replace.")
		}
		earlier, err := documentWhere(ctx, tx, `id = ?`, earlierID)
		if err != nil {
			return err
		}
		undo, err := beforeReplacing(ctx, tx, earlier, draft)
		if err != nil {
			return err
		}
		if err := followDraft(ctx, tx, earlierID, id); err != nil {
			return err
		}
		if err := mergeStanding(ctx, tx, earlierID, draft.Story); err != nil {
			return err
		}
		// What the draft's file held before is no longer what it holds.
		if _, err := tx.ExecContext(ctx, `UPDATE history SET overruled = false WHERE story_id = ? AND path = ?`, earlierID, draft.Path); err != nil {
			return err
		}
		if err := displace(ctx, tx, earlier, byPerson); err != nil {
			return err
		}
		if err := moveVersions(ctx, tx, id, earlierID, 0, earlier.Version); err != nil {
			return err
		}
		if err := moveChats(ctx, tx, id, earlierID); err != nil {
			return err
		}
		if err := absorb(ctx, tx, earlierID, draft); err != nil {
			return err
		}
		if err := correct(ctx, tx, earlierID, draft.Corrections); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `UPDATE stories SET remark = ? WHERE id = ?`, joinedRemarks(earlier.Remark, draft.Remark), earlierID); err != nil {
			return err
		}
		if err := joinCast(ctx, tx, earlierID, draft.CastCorrections); err != nil {
			return err
		}
		return undo.store(ctx, tx)
	})
	return earlierID, err
}

// absorb moves a draft's rows to the earlier story. One from no file leaves it with the file that it had.
func absorb(ctx context.Context, tx *sql.Tx, earlierID string, draft story.Document) error {
	_, err := tx.ExecContext(ctx, `
		DELETE FROM texts WHERE story_id = ?2;
		DELETE FROM passages WHERE story_id = ?2;
		DELETE FROM sketches WHERE story_id = ?2;
		UPDATE texts SET story_id = ?2 WHERE story_id = ?1;
		UPDATE passages SET story_id = ?2 WHERE story_id = ?1;
		UPDATE sketches SET story_id = ?2 WHERE story_id = ?1;
		UPDATE OR IGNORE notes SET story_id = ?2 WHERE story_id = ?1;
		UPDATE OR IGNORE labels SET story_id = ?2 WHERE story_id = ?1;
		UPDATE stories SET draft_of = NULL WHERE draft_of = ?2 AND rowid < (SELECT rowid FROM stories WHERE id = ?1);
		UPDATE stories SET draft_of = ?2 WHERE draft_of = ?1;
		UPDATE stories AS old SET
			title = iif(old.title != old.file_title OR new.untitled AND new.title = new.file_title, old.title, new.title),
			file_title = iif(new.untitled, old.file_title, new.file_title), untitled = old.untitled AND new.untitled,
			author = iif(old.author != old.file_author OR new.author = '', old.author, new.author),
			file_author = iif(new.file_author = '', old.file_author, new.file_author),
			path = iif(new.path = '', old.path, new.path), row_id = iif(new.path = '', old.row_id, new.row_id),
			tags = coalesce(old.tags, new.tags), row_tags = coalesce(new.row_tags, old.row_tags),
			words = new.words, words_digest = new.words_digest, old_chapters = new.old_chapters,
			unindexed = new.unindexed, cancelled = new.cancelled, revision = new.revision
		FROM stories AS new WHERE new.id = ?1 AND old.id = ?2;
		DELETE FROM stories WHERE id = ?1;
		UPDATE stories SET digest = ?3 WHERE id = ?2`, draft.ID, earlierID, digestOf(draft.Text))
	return err
}
