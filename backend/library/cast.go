package library

import (
	"context"
	"database/sql"
	"slices"

	"storyshelf/backend/story"
)

const castColumn = `iif(cast_corrections = '[]', 'null', cast_corrections)`

// CorrectCast makes or takes back a correction of a story's characters.
func (l *Library) CorrectCast(ctx context.Context, id string, c story.CastCorrection) error {
	return l.write(ctx, func(tx *sql.Tx) error { return changeCast(ctx, tx, id, c.After) })
}

// MergeCast adds the corrections that a story was given in another library. Its own come last, and so prevail.
func (l *Library) MergeCast(ctx context.Context, id string, other []story.CastCorrection) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		return changeCast(ctx, tx, id, func(own []story.CastCorrection) ([]story.CastCorrection, error) {
			return joinedCasts(own, other), nil
		})
	})
}

func joinedCasts(own, other []story.CastCorrection) []story.CastCorrection {
	return append(castWithout(other, own), own...)
}

func castWithout(made, unwanted []story.CastCorrection) []story.CastCorrection {
	return slices.DeleteFunc(slices.Clone(made), func(c story.CastCorrection) bool { return slices.Contains(unwanted, c) })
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
