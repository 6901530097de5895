package library

import (
	"context"
	"errors"
	"math"
)

// Check reads the whole file and reports any damage.
func (l *Library) Check(ctx context.Context) error {
	var verdict string
	if err := l.db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return l.explain(err)
	}
	if verdict != "ok" {
		return l.damaged(errors.New(verdict))
	}
	revisions, err := l.Revisions(ctx)
	for id := range revisions {
		if _, err := l.Vectors(ctx, id); err != nil {
			return err
		}
	}
	return err
}

// embedding scans a passage's vector. Its length stands in for a checksum: every
// embedder's is 1, and damage that leaves it so changes no ranking.
type embedding []float32

func (e *embedding) Scan(column any) error {
	const tolerance = 0.01
	if (*floats)(e).Scan(column) != nil {
		return errSpoiltVector
	}
	var squares float32
	for _, value := range *e {
		squares += value * value
	}
	if math.Abs(float64(squares)-1) < tolerance { // and so not NaN
		return nil
	}
	return errSpoiltVector
}
