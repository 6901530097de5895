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
// The drafts that it is on offer with are held to the new limit too.
func (l *Library) SetSpoilerLimit(ctx context.Context, id string, choice story.LimitChoice) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE stories SET spoiler_follows = ?2,
			spoiler_end = (SELECT value ->> 'end' FROM texts, json_each(chapters) WHERE story_id = ?1 AND key + 1 = ?3) WHERE id = ?1`,
			id, choice.Follow, choice.Chapter)
		if err != nil {
			return err
		}
		copies, err := scanAll(ctx, tx, itself[string], `
			WITH RECURSIVE kin (id) AS (
				SELECT ?1 UNION SELECT iif(s.id = kin.id, s.draft_of, s.id) FROM kin JOIN stories s ON s.id = kin.id OR s.draft_of = kin.id
			) SELECT id FROM kin WHERE id != ?1`, id)
		for _, other := range copies {
			if err := shareLimit(ctx, tx, id, other); err != nil {
				return err
			}
		}
		return err
	})
}

// Limits returns the spoiler limits that withhold something.
func (l *Library) Limits(ctx context.Context) ([]story.Limit, error) {
	type limited struct {
		story.Places
		story.Contents
	}
	fields := func(s *limited) []any {
		return []any{&s.StoryID, &s.SpoilerFollows, &s.SpoilerEnd, asJSON{&s.Chapters}, &s.Length}
	}
	stories, err := collect(ctx, l, fields, `SELECT id, spoiler_follows, `+limitEnd+`, chapters, octet_length(text)
		FROM stories CROSS JOIN texts ON story_id = id WHERE `+limitEnd+` NOT NULL`)
	var limits []story.Limit
	for _, s := range stories {
		limit := story.Limit{StoryID: s.StoryID, Source: story.LimitOfStory}.At(s.SpoilerEnd, s.Chapters)
		if s.SpoilerFollows {
			limit.Source = story.LimitOfPlace
		}
		if limit.End < s.Length {
			limits = append(limits, limit)
		}
	}
	return limits, err
}

// shareLimit gives a story's limit to one that nearly repeats it, and would otherwise tell its ending. It never widens that one's own.
func shareLimit(ctx context.Context, tx *sql.Tx, fromID, toID string) error {
	from, err := placed(ctx, tx, fromID, limitEnd+` NOT NULL`)
	if err != nil || from.ID == "" {
		return err
	}
	own, err := placed(ctx, tx, toID, `true`)
	if err != nil {
		return err
	}
	shared := moved(from.Places, drift.Between(from, own))
	if own.SpoilerEnd > shared.SpoilerEnd {
		own.SpoilerLimit = 0
	}
	return savePlaces(ctx, tx, toID, merged(own.Places, shared))
}

// limitedTurn is the limits that a saved answer was given within.
type limitedTurn struct {
	id     string
	limits []story.Limit
}

// pinLimits gives a byte to the chats of library format 5 whose limit is only a chapter's number, which other chapters would move.
func pinLimits(ctx context.Context, tx *sql.Tx, storyID string) error {
	_, err := tx.ExecContext(ctx, `
		UPDATE turns SET answer = json_set(answer, '$.limits', (
			SELECT json_array(json_object('story_id', ?1, 'source', ?2, 'chapter', key + 1, 'end', value ->> 'end'))
			FROM texts, json_each(chapters) WHERE story_id = ?1 AND key < answer ->> '$.scope.until_chapter' ORDER BY key DESC) -> '$')
		WHERE EXISTS (SELECT 1 FROM texts WHERE story_id = ?1) AND instr(answer, json_quote(?1)) AND answer -> 'limits' IS NULL
			AND answer ->> '$.scope.until_chapter' > 0 AND answer -> '$.scope.stories' = json_array(?1)`, storyID, story.LimitOfChat)
	return err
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
