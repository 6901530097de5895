package library

import (
	"context"
	"database/sql"
	"errors"

	"storyshelf/backend/story"
)

// keptClassifiers is how many versions are kept beside version 0. Each takes 2.5 MB or more.
const keptClassifiers = 20

const (
	classifierInUse   = `(SELECT id, version, parent FROM classifiers WHERE NOT proposed ORDER BY used DESC LIMIT 1)`
	classifierNumber  = `(SELECT version FROM ` + classifierInUse + `)`
	nextClassifierUse = `(SELECT max(used) + 1 FROM classifiers)`
	// asNewClassifier holds the values of proposed, version, parent, used and applied_at.
	asNewClassifier = `false, (SELECT max(version) + 1 FROM classifiers), ` + classifierNumber + `, ` + nextClassifierUse + `, strftime('%Y-%m-%dT%H:%M:%SZ')`
	// insertClassifier puts the classifier with the id ?1 and the data ?2 to use, unless it is in use.
	insertClassifier = `INSERT INTO classifiers (proposed, version, parent, used, applied_at, id, data)
		SELECT ` + asNewClassifier + `, ?1, ?2 FROM ` + classifierInUse + ` WHERE id != ?1`
)

// ClassifierVersions says which classifier is in use, and which is proposed.
func (l *Library) ClassifierVersions(ctx context.Context) (story.Versions, error) {
	var v story.Versions
	err := l.db.QueryRowContext(ctx, `SELECT id, coalesce((SELECT id FROM classifiers WHERE proposed), ''), parent NOT NULL FROM `+classifierInUse).
		Scan(&v.Current, &v.Proposed, &v.CanUndo)
	return v, l.explain(err)
}

// Classifier returns a stored classifier.
func (l *Library) Classifier(ctx context.Context, id string) ([]byte, error) {
	var data []byte
	err := l.db.QueryRowContext(ctx, `SELECT data FROM classifiers WHERE id = ?`, id).Scan(&data)
	return data, l.explain(err)
}

// ProposeClassifier replaces any proposal, which it is taken to have been built on.
func (l *Library) ProposeClassifier(ctx context.Context, id string, data []byte) error {
	return l.exec(ctx, `
		UPDATE classifiers SET id = ?1, data = ?2 WHERE proposed;
		INSERT INTO classifiers (proposed, parent, id, data) SELECT true, `+classifierNumber+`, ?1, ?2
		WHERE NOT EXISTS (SELECT 1 FROM classifiers WHERE proposed)`, id, data)
}

// ApplyClassifier puts any proposal to use, as a new version.
func (l *Library) ApplyClassifier(ctx context.Context) error {
	return l.addClassifier(ctx, `UPDATE classifiers SET (proposed, version, parent, used, applied_at) = (`+asNewClassifier+`) WHERE proposed`)
}

// DiscardClassifier deletes any proposal.
func (l *Library) DiscardClassifier(ctx context.Context) error {
	return l.exec(ctx, `DELETE FROM classifiers WHERE proposed`)
}

// ResetClassifier puts the built-in classifier to use as a new version, so that it can be undone.
func (l *Library) ResetClassifier(ctx context.Context) error {
	return l.addClassifier(ctx, insertClassifier, "", nil)
}

// addClassifier makes room for a version by deleting the one that has gone unused for longest.
func (l *Library) addClassifier(ctx context.Context, statement string, args ...any) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
			return err
		}
		var version, parent int
		err := tx.QueryRowContext(ctx, `DELETE FROM classifiers WHERE version =
			(SELECT version FROM classifiers WHERE version > 0 ORDER BY used DESC LIMIT 1 OFFSET ?)
			RETURNING version, parent`, keptClassifiers).Scan(&version, &parent)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		} else if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE classifiers SET parent = ? WHERE parent = ? AND NOT proposed`, parent, version)
		return err
	})
}

// MergeClassifier puts a classifier from another library to use. If this library has been
// taught too, it is only proposed.
func (l *Library) MergeClassifier(ctx context.Context, id string, data []byte) error {
	switch versions, err := l.ClassifierVersions(ctx); {
	case err != nil || id == versions.Current || id == versions.Proposed:
		return err
	case versions.Proposed != "":
		return story.Errorf(story.CodeBusy, "The export's taught genres were left out, as a proposal to change the genres is waiting; apply or discard it, and add the export again.")
	case versions.Current != "":
		return l.ProposeClassifier(ctx, id, data)
	default:
		return l.addClassifier(ctx, insertClassifier, id, data)
	}
}
