package library

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/library/drift"
	"storyshelf/backend/story"
)

// Contents returns a story's chapters and the length of its text, without reading that.
func (l *Library) Contents(ctx context.Context, id string) (story.Contents, error) {
	contents := story.Contents{StoryID: id}
	err := l.db.QueryRowContext(ctx, `SELECT chapters, octet_length(text) FROM texts WHERE story_id = ?`, id).Scan(asJSON{&contents.Chapters}, &contents.Length)
	if errors.Is(err, sql.ErrNoRows) {
		return contents, errRemoved()
	}
	return contents, l.explain(err)
}

// Redivide stores whatever change makes of a story's Chapters, Corrections and OldChapters. The text stays,
// and with it every citation, the reading place and the byte that a spoiler limit is at.
func (l *Library) Redivide(ctx context.Context, id string, change func(*story.Document) error) error {
	return l.write(ctx, func(tx *sql.Tx) error { return redivide(ctx, tx, id, change) })
}

func redivide(ctx context.Context, tx *sql.Tx, id string, change func(*story.Document) error) error {
	doc, err := documentWhere(ctx, tx, `id = ?`, id)
	if err != nil {
		return err
	}
	if doc.ID == "" {
		return errRemoved()
	}
	before := slices.Clone(doc.Chapters)
	if err := change(&doc); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE stories SET corrections = ?, old_chapters = ? WHERE id = ?`, jsonArray(doc.Corrections), doc.OldChapters, id); err != nil {
		return err
	}
	if doc.Chapters = doc.Corrected(); slices.Equal(doc.Chapters, before) {
		return nil
	}
	if err := followEdit(ctx, tx, id, doc); err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE texts SET chapters = ?2 WHERE story_id = ?1; DELETE FROM kept_answers WHERE story_id = ?1`, id, jsonArray(doc.Chapters))
	if err != nil {
		return err
	}
	return replacePassages(ctx, tx, doc.Story, split.Passages(doc))
}

// correct makes a story's corrections, and any more that it has not overruled, in a text that it has just been given.
func correct(ctx context.Context, tx *sql.Tx, id string, more []story.Correction) error {
	var has bool
	if err := tx.QueryRowContext(ctx, `SELECT corrections != '[]' FROM stories WHERE id = ?`, id).Scan(&has); err != nil || !has && len(more) == 0 {
		return err
	}
	return redivide(ctx, tx, id, func(doc *story.Document) error {
		for _, c := range more {
			if !slices.ContainsFunc(doc.Corrections, func(own story.Correction) bool { return own.At == c.At }) {
				doc.Corrections = append(doc.Corrections, c)
			}
		}
		return nil
	})
}

// movedCorrections follows their paragraphs into a new text. One whose chapter has been cut would fall on the next, so it goes too.
func movedCorrections(before, after story.Document, edit drift.Edit) (moved []story.Correction) {
	const opening = 400 // bytes
	for _, c := range before.Corrections {
		end := min(c.At+opening, len(before.Text))
		if c.At < 0 || c.At >= end {
			continue
		}
		at := edit.Place(c.At)
		left := edit.Place(end) - at
		at = after.ParagraphAt(len(after.Text) - len(strings.TrimLeft(after.Text[at:], "\n")))
		if heading, _, _ := strings.Cut(before.Text[c.At:end], "\n"); 4*left >= end-c.At || strings.HasPrefix(after.Text[at:], heading) {
			c.At = at
			moved = append(moved, c)
		}
	}
	return moved
}
