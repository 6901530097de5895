package library

import (
	"context"
	"database/sql"
	"errors"

	"storyshelf/backend/story"
)

// Save stores a document with its labels, all or nothing, in place of the story with
// its id, whose text goes into its history, or under a new id if it has none. If another
// story has the same text, Save changes nothing and returns that story and false.
func (l *Library) Save(ctx context.Context, doc story.Document, passages []story.Passage, sketch story.Sketch) (stored story.Story, saved bool, err error) {
	if doc.ID == "" {
		doc.ID = story.NewID()
	}
	err = l.write(ctx, func(tx *sql.Tx) error {
		holder := func() error {
			return tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE digest = ?`, digestOf(doc.Text)).Scan(storyFields(&stored)...)
		}
		switch err := holder(); {
		case errors.Is(err, sql.ErrNoRows):
		case err != nil:
			return err
		case stored.ID != doc.ID:
			return nil
		}
		saved = true
		isNew, err := keepEarlierText(ctx, tx, doc)
		if err != nil {
			return err
		}
		if err := storeText(ctx, tx, doc, passages, sketch); err != nil {
			return err
		}
		if isNew {
			if err := addVersion(ctx, tx, doc.ID, story.OriginSave, doc.Path, doc.RowID); err != nil {
				return err
			}
		}
		if err := noteSource(ctx, tx, doc.Story); err != nil {
			return err
		}
		if err := thin(ctx, tx, doc.ID); err != nil {
			return err
		}
		return holder()
	})
	return stored, saved, err
}

// storeText gives a story a text. It leaves the history to its caller.
func storeText(ctx context.Context, tx *sql.Tx, doc story.Document, passages []story.Passage, sketch story.Sketch) error {
	if err := followEdit(ctx, tx, doc.ID, doc); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO stories (id, title, file_title, author, path, words, digest, words_digest, revision, draft_of, untitled, old_chapters)
		VALUES (?1, ?2, ?2, '', '', ?3, ?4, ?9, 0, (SELECT id FROM stories WHERE id = ?5), ?10, ?11)
		ON CONFLICT (id) DO UPDATE SET words = ?3, digest = ?4, words_digest = ?9, cancelled = false, old_chapters = ?11;
		REPLACE INTO texts VALUES (?1, ?6, ?7);
		DELETE FROM sketches WHERE story_id = ?1;
		INSERT INTO sketches SELECT ?1, value FROM json_each(?8);
		DELETE FROM removed WHERE digest = ?4`,
		doc.ID, doc.Title, doc.Words, digestOf(doc.Text), doc.DraftOf, jsonArray(doc.Chapters), doc.Text, jsonArray(sketch), wordsDigestOf(doc.Text), doc.Untitled, doc.OldChapters)
	if err != nil {
		return err
	}
	if _, err := describe(ctx, tx, doc.Story); err != nil {
		return err
	}
	if err := shareLimit(ctx, tx, doc.DraftOf, doc.ID); err != nil {
		return err
	}
	if err := addLabels(ctx, tx, []string{doc.ID}, doc.Labels); err != nil {
		return err
	}
	if err := replacePassages(ctx, tx, doc.Story, passages); err != nil {
		return err
	}
	return correct(ctx, tx, doc.ID, doc.Corrections)
}

// Describe stores what a story's file says of it apart from the text, and reports
// whether any of that is new.
func (l *Library) Describe(ctx context.Context, s story.Story) (changed bool, err error) {
	err = l.write(ctx, func(tx *sql.Tx) error {
		// A story that is known only by its file's name follows that name.
		_, err := tx.ExecContext(ctx, `UPDATE stories SET title = iif(title = file_title, ?2, title), file_title = ?2 WHERE id = ?1 AND untitled AND path != ?3`, s.ID, s.Title, s.Path)
		if err != nil {
			return err
		}
		if changed, err = describe(ctx, tx, s); err != nil {
			return err
		}
		return noteSource(ctx, tx, s)
	})
	return changed, err
}

// describe keeps the title and the author where the file gives none.
func describe(ctx context.Context, tx *sql.Tx, s story.Story) (changed bool, err error) {
	const (
		title   = `iif(?7, file_title, ?2)`
		author  = `iif(?3 = '', file_author, ?3)`
		columns = `(title, file_title, untitled, author, file_author, path, row_id, row_tags)`
		values  = `(iif(title = file_title, ` + title + `, title), ` + title + `, untitled AND ?7,
			iif(author = file_author, ` + author + `, author), ` + author + `, ?4, ?5, nullif(?6, '[]'))`
	)
	result, err := tx.ExecContext(ctx, `UPDATE stories SET `+columns+` = `+values+` WHERE id = ?1 AND `+columns+` IS NOT `+values,
		s.ID, s.Title, s.Author, s.Path, s.RowID, jsonArray(s.Genres), s.Untitled)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
