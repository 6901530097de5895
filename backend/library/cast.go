package library

import (
	"cmp"
	"context"
	"database/sql"
	"slices"

	"storyshelf/backend/library/drift"
	"storyshelf/backend/story"
)

const castColumn = `iif(cast_corrections = '[]', 'null', cast_corrections)`

// CorrectCast makes or takes back a correction of a story's characters.
func (l *Library) CorrectCast(ctx context.Context, id string, c story.CastCorrection) error {
	return l.write(ctx, func(tx *sql.Tx) error { return changeCast(ctx, tx, id, c.After) })
}

// MergeCast adds the corrections that a story was given in another library. Its own come last, and so prevail.
func (l *Library) MergeCast(ctx context.Context, id string, other []story.CastCorrection) error {
	return l.write(ctx, func(tx *sql.Tx) error { return joinCast(ctx, tx, id, other) })
}

func joinCast(ctx context.Context, tx *sql.Tx, id string, other []story.CastCorrection) error {
	return changeCast(ctx, tx, id, func(own []story.CastCorrection) ([]story.CastCorrection, error) {
		return append(castWithout(other, own), own...), nil
	})
}

// moveCast has the place where each correction was made follow an edit, as a limit does.
// One whose place is lost waits for the end of the new text.
func moveCast(ctx context.Context, tx *sql.Tx, id string, edit drift.Edit, end int) error {
	return changeCast(ctx, tx, id, func(made []story.CastCorrection) ([]story.CastCorrection, error) {
		for i, c := range made {
			if c.Seen > 0 {
				made[i].Seen = cmp.Or(edit.Limit(c.Seen), end)
			}
		}
		return made, nil
	})
}

func castWithout(made, unwanted []story.CastCorrection) []story.CastCorrection {
	return slices.DeleteFunc(slices.Clone(made), func(c story.CastCorrection) bool { return slices.ContainsFunc(unwanted, c.Says) })
}

func changeCast(ctx context.Context, tx *sql.Tx, id string, change func([]story.CastCorrection) ([]story.CastCorrection, error)) error {
	found, err := scanAll(ctx, tx, func(made *[]story.CastCorrection) []any { return []any{asJSON{made}} },
		`SELECT `+castColumn+` FROM stories WHERE id = ?`, id)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return errRemoved()
	}
	made, err := change(found[0])
	if err != nil {
		return err
	}
	return storeCast(ctx, tx, id, made)
}

func storeCast(ctx context.Context, tx *sql.Tx, id string, made []story.CastCorrection) error {
	_, err := tx.ExecContext(ctx, `UPDATE stories SET cast_corrections = ? WHERE id = ?`, jsonArray(made), id)
	return err
}
