package library

import (
	"context"
	"database/sql"
	"slices"

	"storyshelf/backend/story"
)

// Mark sets the reading state of stories, which then holds wherever they are read.
func (l *Library) Mark(ctx context.Context, ids []string, state story.ReadingState) error {
	return l.exec(ctx, `UPDATE stories SET state = ?, state_marked = true WHERE id IN (SELECT value FROM json_each(?))`, state, jsonArray(ids))
}

// Unmark has stories that were marked take their state from the reading place again.
func (l *Library) Unmark(ctx context.Context, ids []string) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			err := changeStanding(ctx, tx, id, func(s standing, position, end int) standing {
				if s.marked {
					return standingAt(position, end)
				}
				return s
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// standing is a reading state, and whether a person set it.
type standing struct {
	state  story.ReadingState
	marked bool
}

func standingOf(s story.Story) standing { return standing{s.State, s.StateMarked} }

// standingAt is what a reading place alone tells. The reader puts that at the end once the last line is in sight.
func standingAt(position, end int) standing {
	switch {
	case position <= 0:
		return standing{state: story.Unread}
	case position < end:
		return standing{state: story.Reading}
	}
	return standing{state: story.Finished}
}

// read returns the standing after the reading place has moved. A mark holds, except that reading on ends "unread".
func (s standing) read(from, to, end int) standing {
	if s.marked && (s.state != story.Unread || to <= from) {
		return s
	}
	return further(standing{state: s.state}, standingAt(to, end))
}

// with returns the standing of a story that takes in another copy of itself.
// The copy's mark of "unread" gives way to what has been read here, as it would to reading on.
func (s standing) with(other standing) standing {
	switch {
	case s.marked:
		return s
	case other.marked && other.state != story.Unread:
		return other
	}
	return further(s, other)
}

// further returns b if they are level.
func further(a, b standing) standing {
	order := []story.ReadingState{story.Unread, story.Reading, story.Finished}
	if slices.Index(order, a.state) > slices.Index(order, b.state) {
		return a
	}
	return b
}

// changeStanding gives change a story's standing, its reading place and the end of its text, which is not read.
// It passes over a story that has been removed.
func changeStanding(ctx context.Context, tx *sql.Tx, id string, change func(s standing, position, end int) standing) error {
	type row struct {
		standing
		position, end int
	}
	found, err := scanAll(ctx, tx, func(r *row) []any { return []any{&r.state, &r.marked, &r.position, &r.end} },
		`SELECT state, state_marked, position, octet_length(text) FROM stories JOIN texts ON story_id = id WHERE id = ?`, id)
	if err != nil || len(found) == 0 {
		return err
	}
	next := change(found[0].standing, found[0].position, found[0].end)
	_, err = tx.ExecContext(ctx, `UPDATE stories SET state = ?, state_marked = ? WHERE id = ?`, next.state, next.marked, id)
	return err
}

// mergeStanding gives a story the standing of another copy of it, as far as its own allows.
func mergeStanding(ctx context.Context, tx *sql.Tx, id string, other story.Story) error {
	return changeStanding(ctx, tx, id, func(s standing, _, _ int) standing { return s.with(standingOf(other)) })
}
