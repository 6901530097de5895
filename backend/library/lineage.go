package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// ClassifierLineage lists the classifier's versions, undescribed, and the ways on from the one in use.
func (l *Library) ClassifierLineage(ctx context.Context) (story.Lineage, error) {
	var lineage story.Lineage
	// Of the versions that were applied over this one, the last in use is the one that was gone back from.
	err := l.db.QueryRowContext(ctx, `SELECT version, parent,
		(SELECT version FROM classifiers WHERE parent = current.version AND NOT proposed ORDER BY used DESC LIMIT 1),
		(SELECT parent FROM classifiers WHERE proposed AND parent != current.version)
		FROM `+classifierInUse+` AS current`).Scan(&lineage.Version, &lineage.UndoTo, &lineage.RedoTo, &lineage.ProposedFrom)
	if err != nil {
		return lineage, l.explain(err)
	}
	fields := func(v *story.ClassifierVersion) []any { return []any{&v.Version, &v.ID, &v.AppliedAt, &v.InUse} }
	lineage.Versions, err = collect(ctx, l, fields,
		`SELECT version, id, applied_at, version = ? FROM classifiers WHERE NOT proposed ORDER BY version`, lineage.Version)
	return lineage, err
}

// UseClassifier puts a version to use. It leaves every other, and any proposal, as it is.
func (l *Library) UseClassifier(ctx context.Context, version int) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `UPDATE classifiers SET used = `+nextClassifierUse+` WHERE version = ?`, version)
		if err != nil {
			return err
		}
		if rows, err := result.RowsAffected(); err != nil || rows > 0 {
			return err
		}
		return story.Errorf(story.CodeUnknown, "The classifier has no version %d; `storyshelf genres versions` lists them.", version)
	})
}
