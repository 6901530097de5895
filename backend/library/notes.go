package library

import (
	"context"
	"database/sql"
	"encoding/hex"

	"storyshelf/backend/story"
)

// NotesOn returns a note for each of some sections of a story: that of a model if it has
// written one, or else another's. A section that none has read gets the zero Note.
func (l *Library) NotesOn(ctx context.Context, storyID string, sections []story.Passage, model string) ([]story.Note, error) {
	type row struct {
		section []byte
		story.Note
	}
	rows, err := collect(ctx, l, func(r *row) []any { return []any{&r.section, &r.Model, asJSON{&r.Facts}} },
		`SELECT section, model, facts FROM notes WHERE story_id = ? ORDER BY model = ?, model`, storyID, model)
	bySection := make(map[string]story.Note, len(rows))
	for _, r := range rows {
		bySection[string(r.section)] = r.Note
	}
	notes := make([]story.Note, len(sections))
	for i, section := range sections {
		notes[i] = bySection[string(digestOf(section.Text))]
	}
	return notes, err
}

// KeepNote stores the note on a section, unless its story is gone.
func (l *Library) KeepNote(ctx context.Context, section story.Passage, note story.Note) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `REPLACE INTO notes SELECT id, ?, ?, ? FROM stories WHERE id = ?`,
			digestOf(section.Text), note.Model, jsonArray(note.Facts), section.StoryID)
		if err != nil {
			return err
		}
		if kept, err := result.RowsAffected(); err != nil || kept > 0 {
			return err
		}
		return story.Errorf(story.CodeUnknown, "“%s” has been removed from the library.", section.Title)
	})
}

// PruneNotes drops a story's notes on any text but that of some sections.
func (l *Library) PruneNotes(ctx context.Context, storyID string, sections []story.Passage) error {
	digests := make([]string, len(sections))
	for i, section := range sections {
		digests[i] = hex.EncodeToString(digestOf(section.Text))
	}
	return l.exec(ctx, `DELETE FROM notes WHERE story_id = ? AND section NOT IN (SELECT unhex(value) FROM json_each(?))`, storyID, jsonArray(digests))
}

// Noted lists the stories that have any notes.
func (l *Library) Noted(ctx context.Context) ([]string, error) {
	return collect(ctx, l, itself[string], `SELECT DISTINCT story_id FROM notes`)
}

// WantGuide records whether a story's guide is under way.
func (l *Library) WantGuide(ctx context.Context, storyID string, wanted bool) error {
	return l.exec(ctx, `UPDATE stories SET guide_wanted = ? WHERE id = ?`, wanted, storyID)
}

// WantedGuides lists the stories whose guide is under way, or was when its process ended.
func (l *Library) WantedGuides(ctx context.Context) ([]string, error) {
	return collect(ctx, l, itself[string], `SELECT id FROM stories WHERE guide_wanted ORDER BY rowid`)
}
