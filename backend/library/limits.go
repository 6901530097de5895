package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"

	"storyshelf/backend/library/drift"
	"storyshelf/backend/story"
)

// SetSpoilerLimit puts a story's limit at the end of a chapter that it has, or at its reading place. The zero choice removes it.
func (l *Library) SetSpoilerLimit(ctx context.Context, id string, choice story.LimitChoice) error {
	return l.exec(ctx, `UPDATE stories SET spoiler_follows = ?2,
		spoiler_end = (SELECT value ->> 'end' FROM texts, json_each(chapters) WHERE story_id = ?1 AND key + 1 = ?3) WHERE id = ?1`,
		id, choice.Follow, choice.Chapter)
}

// Limits returns the spoiler limits that withhold something.
func (l *Library) Limits(ctx context.Context) ([]story.Limit, error) {
	fields := func(d *story.Document) []any {
		return []any{&d.ID, &d.SpoilerFollows, &d.SpoilerEnd, asJSON{&d.Chapters}}
	}
	limited, err := collect(ctx, l, fields, `SELECT id, spoiler_follows, `+limitEnd+`, chapters
		FROM stories CROSS JOIN texts ON story_id = id WHERE `+limitEnd+` NOT NULL`)
	var limits []story.Limit
	for _, doc := range limited {
		limit := story.Limit{StoryID: doc.ID, Source: story.LimitOfStory}.At(doc.SpoilerEnd, doc.Chapters)
		if doc.SpoilerFollows {
			limit.Source = story.LimitOfPlace
		}
		if limit.Withholds(doc.Chapters) {
			limits = append(limits, limit)
		}
	}
	return limits, err
}

// inheritLimit gives a new draft the limit of the story that it nearly repeats, whose ending it would otherwise tell.
func inheritLimit(ctx context.Context, tx *sql.Tx, draft story.Document) error {
	earlier, err := placed(ctx, tx, draft.DraftOf, limitEnd+` NOT NULL`)
	if err != nil || earlier.ID == "" {
		return err
	}
	own, err := placed(ctx, tx, draft.ID, `true`)
	if err != nil {
		return err
	}
	return savePlaces(ctx, tx, draft.ID, merged(own.Places, moved(earlier.Places, drift.Between(earlier, draft))))
}

// limitedTurn is the limits that a saved answer was given within.
type limitedTurn struct {
	id     string
	limits []story.Limit
}

func turnsLimitedIn(ctx context.Context, tx *sql.Tx, storyID string) ([]limitedTurn, error) {
	// Ids are random, so a JSON string that equals one is that id. Looking for it first spares parsing the other answers.
	return scanAll(ctx, tx, func(t *limitedTurn) []any { return []any{&t.id, asJSON{&t.limits}} }, `
		SELECT id, answer -> 'limits' FROM turns
		WHERE EXISTS (SELECT 1 FROM stories WHERE id = ?1) AND instr(answer, json_quote(?1)) AND instr(answer -> 'limits', json_quote(?1))`, storyID)
}

// follow moves a turn's limits with an edit, so that its chat keeps to the same chapter, and it is folded as before.
func (t limitedTurn) follow(ctx context.Context, tx *sql.Tx, storyID string, edit drift.Edit, chapters []story.Chapter) error {
	limits := slices.Clone(t.limits)
	for i, limit := range limits {
		if limit.StoryID == storyID {
			limits[i] = limit.At(edit.Limit(limit.End), chapters)
		}
	}
	encoded, err := json.Marshal(limits)
	if err != nil || slices.Equal(limits, t.limits) {
		return err
	}
	_, err = tx.ExecContext(ctx, `UPDATE turns SET answer = json_set(answer, '$.limits', json(?)) WHERE id = ?`, string(encoded), t.id)
	return err
}
