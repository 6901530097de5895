package library

import (
	"context"
	"database/sql"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// Label adds labels to stories and takes others off them. Letter case makes no new label.
func (l *Library) Label(ctx context.Context, ids, add, remove []string) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		remove, err := spelledAsStored(ctx, tx, remove)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM labels
			WHERE story_id IN (SELECT value FROM json_each(?)) AND label IN (SELECT value FROM json_each(?))`, jsonArray(ids), jsonArray(remove))
		if err != nil {
			return err
		}
		return addLabels(ctx, tx, ids, add)
	})
}

func addLabels(ctx context.Context, tx *sql.Tx, ids, labels []string) error {
	labels, err := spelledAsStored(ctx, tx, labels)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT OR IGNORE INTO labels
		SELECT stories.id, value FROM stories, json_each(?) WHERE stories.id IN (SELECT value FROM json_each(?))`, jsonArray(labels), jsonArray(ids))
	return err
}

// spelledAsStored compares in Go, as SQLite folds only ASCII. An older library may hold untidy labels.
func spelledAsStored(ctx context.Context, tx *sql.Tx, labels []string) (spelled []string, err error) {
	for _, label := range labels {
		stored, err := scanAll(ctx, tx, itself[string], `SELECT label FROM labels WHERE label = ? LIMIT 1`, label)
		if err == nil && len(stored) == 0 {
			stored, err = scanAll(ctx, tx, itself[string], `SELECT DISTINCT label FROM labels`)
		}
		if err != nil {
			return nil, err
		}
		known := slices.Concat(stored, spelled, []string{label})
		spelled = append(spelled, known[slices.IndexFunc(known, func(other string) bool { return strings.EqualFold(terms.Tidy(other), terms.Tidy(label)) })])
	}
	return spelled, nil
}
