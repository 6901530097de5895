package library

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"storyshelf/backend/library/drift"
	"storyshelf/backend/story"
)

const (
	limitEnd = `iif(spoiler_follows, position, spoiler_end)`
	// A limit is kept as a byte, and its chapter is counted afresh, so no change of the chapters can move it.
	placeColumns = `position, shown, spoiler_follows, coalesce(` + limitEnd + `, 0), iif(` + limitEnd + ` IS NULL, 0, (
		SELECT max(1, count(*)) FROM texts own, json_each(own.chapters) chapter
		WHERE own.story_id = stories.id AND chapter.value ->> 'start' < ` + limitEnd + `))`
	hasPlaces = `(position > 0 OR shown > 0 OR corrections != '[]' OR cast_corrections != '[]' OR ` + limitEnd + ` NOT NULL)`
)

func placeFields(p *story.Places) []any {
	return []any{&p.Position, &p.Shown, &p.SpoilerFollows, &p.SpoilerEnd, &p.SpoilerLimit}
}

// SavePosition remembers the byte that a story is being read at, and has its reading state follow.
func (l *Library) SavePosition(ctx context.Context, id string, offset int) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		err := changeStanding(ctx, tx, id, func(s standing, position, end int) standing { return s.read(position, offset, end) })
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE stories SET position = max(0, ?1), shown = max(0, ?1) WHERE id = ?2`, offset, id)
		return err
	})
}

// SaveShown remembers a byte that is only being looked at.
func (l *Library) SaveShown(ctx context.Context, id string, offset int) error {
	return l.exec(ctx, `UPDATE stories SET shown = max(0, ?) WHERE id = ?`, offset, id)
}

// MergePlaces gives a story the places and the corrections that it had in another library. Any that it has here stay.
// from has no text if that has been lost.
func (l *Library) MergePlaces(ctx context.Context, id string, from story.Document) error {
	if from.Places == (story.Places{}) && len(from.Corrections) == 0 {
		return nil
	}
	return l.write(ctx, func(tx *sql.Tx) error {
		own, err := placed(ctx, tx, id, `true`)
		if err != nil {
			return err
		}
		edit := drift.Between(from, own)
		if err := savePlaces(ctx, tx, id, merged(own.Places, moved(from.Places, edit))); err != nil {
			return err
		}
		return correct(ctx, tx, id, movedCorrections(from, own, edit))
	})
}

// followEdit moves a story's places and corrections to the same words in the text that it is about to get.
func followEdit(ctx context.Context, tx *sql.Tx, id string, next story.Document) error {
	if err := pinLimits(ctx, tx, id); err != nil {
		return err
	}
	turns, err := turnsLimitedIn(ctx, tx, id)
	if err != nil {
		return err
	}
	worthComparing := hasPlaces
	if len(turns) > 0 {
		worthComparing = `true`
	}
	doc, err := placed(ctx, tx, id, worthComparing)
	if err != nil || doc.ID == "" {
		return err
	}
	edit := drift.Between(doc, next)
	for _, turn := range turns {
		if err := turn.follow(ctx, tx, id, edit, next.Chapters); err != nil {
			return err
		}
	}
	if _, err := tx.ExecContext(ctx, `UPDATE stories SET corrections = ? WHERE id = ?`, jsonArray(movedCorrections(doc, next, edit)), id); err != nil {
		return err
	}
	if err := moveCast(ctx, tx, id, edit, len(next.Text)); err != nil {
		return err
	}
	return savePlaces(ctx, tx, id, moved(doc.Places, edit))
}

// followDraft is followEdit for the text of a draft, whose reading place wins if it has been read at all.
func followDraft(ctx context.Context, tx *sql.Tx, id, draftID string) error {
	draft, err := placed(ctx, tx, draftID, `true`)
	if err != nil {
		return err
	}
	if err := followEdit(ctx, tx, id, draft); err != nil {
		return err
	}
	var own story.Places
	if err := tx.QueryRowContext(ctx, `SELECT `+placeColumns+` FROM stories WHERE id = ?`, id).Scan(placeFields(&own)...); err != nil {
		return err
	}
	if draft.Position > 0 {
		own.Position, own.Shown = draft.Position, draft.Shown
	}
	return savePlaces(ctx, tx, id, merged(own, draft.Places))
}

// placed returns a story's places and the text that they are in. It has no id unless the story meets a condition.
func placed(ctx context.Context, tx *sql.Tx, id, condition string) (doc story.Document, err error) {
	err = tx.QueryRowContext(ctx, `SELECT id, chapters, corrections, text, `+placeColumns+` FROM stories JOIN texts ON story_id = id WHERE id = ? AND (`+condition+`)`, id).
		Scan(append([]any{&doc.ID, asJSON{&doc.Chapters}, asJSON{&doc.Corrections}, &doc.Text}, placeFields(&doc.Places)...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return doc, err
}

func savePlaces(ctx context.Context, tx *sql.Tx, id string, p story.Places) error {
	_, err := tx.ExecContext(ctx, `UPDATE stories SET position = ?, shown = ?, spoiler_follows = ?, spoiler_end = iif(?, ?, NULL) WHERE id = ?`,
		p.Position, p.Shown, p.SpoilerFollows, p.SpoilerLimit > 0 && !p.SpoilerFollows, p.SpoilerEnd, id)
	return err
}

func moved(p story.Places, edit drift.Edit) story.Places {
	p.Position, p.Shown, p.SpoilerEnd = edit.Place(p.Position), edit.Place(p.Shown), edit.Limit(p.SpoilerEnd)
	return p
}

// merged fills in the reading place and the limit, where own has none.
func merged(own, other story.Places) story.Places {
	if own.Position == 0 {
		own.Position, own.Shown = other.Position, cmp.Or(own.Shown, other.Shown, other.Position)
	}
	if own.SpoilerLimit == 0 {
		own.SpoilerLimit, own.SpoilerEnd, own.SpoilerFollows = other.SpoilerLimit, other.SpoilerEnd, other.SpoilerFollows
	}
	return own
}
