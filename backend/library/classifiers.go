package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// keptClassifiers is how many applied versions can be gone back through.
const keptClassifiers = 10

// ClassifierVersions says which classifier is in use, and which is proposed.
func (l *Library) ClassifierVersions(ctx context.Context) (story.Versions, error) {
	var v story.Versions
	err := l.db.QueryRowContext(ctx, `SELECT
		coalesce((SELECT id FROM classifiers WHERE NOT proposed ORDER BY position DESC LIMIT 1), ''),
		coalesce((SELECT id FROM classifiers WHERE proposed), ''),
		EXISTS (SELECT 1 FROM classifiers WHERE NOT proposed)`).Scan(&v.Current, &v.Proposed, &v.CanUndo)
	return v, l.explain(err)
}

// Classifier returns a stored classifier.
func (l *Library) Classifier(ctx context.Context, id string) ([]byte, error) {
	var data []byte
	err := l.db.QueryRowContext(ctx, `SELECT data FROM classifiers WHERE id = ?`, id).Scan(&data)
	return data, l.explain(err)
}

// ProposeClassifier replaces any proposal.
func (l *Library) ProposeClassifier(ctx context.Context, id string, data []byte) error {
	return l.changeClassifiers(ctx, dropProposal+`INSERT INTO classifiers (proposed, id, data) VALUES (true, ?1, ?2);`, id, data)
}

// ApplyClassifier puts any proposal to use.
func (l *Library) ApplyClassifier(ctx context.Context) error {
	return l.changeClassifiers(ctx, `UPDATE classifiers SET proposed = false WHERE proposed;`)
}

// DiscardClassifier deletes any proposal.
func (l *Library) DiscardClassifier(ctx context.Context) error {
	return l.changeClassifiers(ctx, dropProposal)
}

// UndoClassifier deletes the classifier in use, and any proposal, which was built on it.
func (l *Library) UndoClassifier(ctx context.Context) error {
	return l.changeClassifiers(ctx, dropProposal+`DELETE FROM classifiers WHERE position = (SELECT max(position) FROM classifiers);`)
}

// ResetClassifier puts the built-in classifier to use, as a step that can be undone.
func (l *Library) ResetClassifier(ctx context.Context) error {
	return l.changeClassifiers(ctx, dropProposal+`
		INSERT INTO classifiers (proposed, id) SELECT false, ''
		WHERE (SELECT id FROM classifiers ORDER BY position DESC LIMIT 1) != '';`)
}

const dropProposal = `DELETE FROM classifiers WHERE proposed;`

func (l *Library) changeClassifiers(ctx context.Context, statements string, args ...any) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, statements, args...); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `DELETE FROM classifiers WHERE position IN
			(SELECT position FROM classifiers WHERE NOT proposed ORDER BY position DESC LIMIT -1 OFFSET ?)`, keptClassifiers)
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
	default:
		return l.changeClassifiers(ctx, dropProposal+`INSERT INTO classifiers (proposed, id, data) VALUES (?1, ?2, ?3)`, versions.Current != "", id, data)
	}
}
