package library

import (
	"context"
	"database/sql"
	"slices"

	"storyshelf/backend/story"
)

// MergeStory gives a stored story the title, tags, labels and place that a person gave it
// in another library. Any that it has been given here stay.
func (l *Library) MergeStory(ctx context.Context, s story.Story) (merged story.Story, err error) {
	if s.GenreSource != story.TagPerson {
		s.Genres = nil
	}
	err = l.write(ctx, func(tx *sql.Tx) error {
		if err := addLabels(ctx, tx, []string{s.ID}, s.Labels); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE stories SET
			title = iif(title = file_title AND ?2 NOT IN ('', ?3), ?2, title),
			tags = coalesce(tags, nullif(?4, '[]')),
			position = iif(position = 0, max(0, ?5), position),
			added_at = min(added_at, coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', ?6), added_at))
			WHERE id = ?1`, s.ID, s.Title, s.FileTitle, jsonArray(s.Genres), s.Position, s.AddedAt)
		if err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE id = ?`, s.ID).Scan(storyFields(&merged)...)
	})
	return merged, err
}

// MergeChat stores a chat from another library, or appends the turns that this one's copy lacks.
func (l *Library) MergeChat(ctx context.Context, chat story.Chat) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		known, err := scanAll(ctx, tx, itself[string], `SELECT id FROM turns WHERE chat_id = ?`, chat.ID)
		if err != nil {
			return err
		}
		for _, turn := range chat.Turns {
			if slices.Contains(known, turn.ID) {
				continue
			}
			if _, err := tx.ExecContext(ctx, `INSERT OR IGNORE INTO chats VALUES (?, ?)`, chat.ID, chat.Title); err != nil {
				return err
			}
			position, err := nextPosition(ctx, tx, chat.ID)
			if err != nil {
				return err
			}
			if err := insertTurn(ctx, tx, chat.ID, position, turn); err != nil {
				return err
			}
		}
		return nil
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
