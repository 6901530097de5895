package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// UndoReplace parts a story from the draft that gave it its current text. Each has its own text,
// file, history, labels and chats again, and the draft, whose id is returned, is offered again.
func (l *Library) UndoReplace(ctx context.Context, id string, derive Deriver) (draftID string, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		r, err := lastReplacement(ctx, tx, id)
		if err != nil {
			return err
		}
		now, err := documentWhere(ctx, tx, `id = ?`, id)
		if err != nil {
			return err
		}
		if draftID, err = r.reviveDraft(ctx, tx, now, derive); err != nil {
			return err
		}
		if err := storeCast(ctx, tx, draftID, r.DraftCast); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO notes SELECT ?, section, model, facts FROM notes WHERE story_id = ?`, draftID, id); err != nil {
			return err
		}
		// Those made since the Replace stay with the story.
		if err := storeCast(ctx, tx, id, castWithout(now.CastCorrections, castWithout(r.DraftCast, r.EarlierCast))); err != nil {
			return err
		}
		return r.reviveEarlier(ctx, tx, now.Story, derive)
	})
	return draftID, err
}

func (r replacement) reviveDraft(ctx context.Context, tx *sql.Tx, now story.Document, derive Deriver) (id string, err error) {
	draft := story.Document{Story: r.withStateSince(r.Draft, now.Story), Text: now.Text, Chapters: now.Chapters, Corrections: now.Corrections}
	if draft.Path != "" {
		draft.Path = now.Path // it may have been renamed since
	}
	// An export may have brought a story with its id back.
	if err := tx.QueryRowContext(ctx, `SELECT iif(EXISTS (SELECT 1 FROM stories WHERE id = ?1), ?2, ?1)`, draft.ID, story.NewID()).Scan(&draft.ID); err != nil {
		return "", err
	}
	// No two stories may have one digest, even for a moment.
	if _, err := tx.ExecContext(ctx, `UPDATE stories SET digest = randomblob(32) WHERE id = ?`, now.ID); err != nil {
		return "", err
	}
	passages, sketch := derive(draft)
	if err := storeText(ctx, tx, draft, passages, sketch); err != nil {
		return "", err
	}
	if err := moveVersions(ctx, tx, now.ID, draft.ID, r.Before.Version, -r.Before.Version); err != nil {
		return "", err
	}
	// Ids are random, so a JSON string that equals one is that id.
	_, err = tx.ExecContext(ctx, `
		UPDATE history SET origin = ?4, saved_at = ?5, undo = NULL WHERE story_id = ?2 AND pieces IS NULL;
		UPDATE turns SET question = replace(question, json_quote(?1), json_quote(?2)), answer = replace(answer, json_quote(?1), json_quote(?2))
		WHERE id IN (SELECT value FROM json_each(?3));
		UPDATE turn_stories SET story_id = ?2 WHERE story_id = ?1 AND turn_id IN (SELECT value FROM json_each(?3))`,
		now.ID, draft.ID, jsonArray(r.Turns), r.DraftVersion.Origin, r.DraftVersion.SavedAt)
	if err != nil {
		return "", err
	}
	if err := savePlaces(ctx, tx, draft.ID, merged(draft.Places, now.Places)); err != nil {
		return "", err
	}
	return draft.ID, putBack(ctx, tx, draft.Story)
}

func (r replacement) reviveEarlier(ctx context.Context, tx *sql.Tx, now story.Story, derive Deriver) error {
	old, err := versionText(ctx, tx, now.ID, r.Before.Version)
	if err != nil {
		return err
	}
	if err := bringBack(ctx, tx, now, old, derive); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE history SET lasting = false, overruled = false, title = NULL, author = NULL, sketch = NULL, chapters = NULL, pieces = NULL
		WHERE story_id = ? AND version = ?`, now.ID, r.Before.Version)
	if err != nil {
		return err
	}
	if now.Places == r.After.Places { // Any that were moved since have followed their words.
		if err := savePlaces(ctx, tx, now.ID, r.Before.Places); err != nil {
			return err
		}
	}
	for _, other := range r.Offers {
		if _, err := tx.ExecContext(ctx, offerDraft, other.ID, other.DraftOf); err != nil {
			return err
		}
	}
	if err := dropLoosePieces(ctx, tx, now.ID); err != nil {
		return err
	}
	return putBack(ctx, tx, r.earlier(now))
}

// putBack stores all that a person or a file has said of a story.
func putBack(ctx context.Context, tx *sql.Tx, s story.Story) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE stories SET title = ?2, file_title = ?3, untitled = ?4, author = ?5, file_author = ?6, path = ?7, row_id = ?8,
			tags = nullif(?9, '[]'), row_tags = nullif(?10, '[]'), added_at = ?11, state = ?12, state_marked = ?13, remark = ?14 WHERE id = ?1;
		DELETE FROM labels WHERE story_id = ?1`,
		s.ID, s.Title, s.FileTitle, s.Untitled, s.Author, s.FileAuthor, s.Path, s.RowID, ownTags(s), jsonArray(s.FileGenres), s.AddedAt, s.State, s.StateMarked, s.Remark)
	if err != nil {
		return err
	}
	return addLabels(ctx, tx, []string{s.ID}, s.Labels)
}
