package library

import (
	"context"
	"database/sql"

	"storyshelf/backend/story"
)

// MergeStory gives a stored story the title, author, tags, labels, note and reading state that a person gave it
// in another library. Any that it has been given here stay.
func (l *Library) MergeStory(ctx context.Context, s story.Story) (merged story.Story, err error) {
	if s.GenreSource != story.TagPerson {
		s.Genres = nil
	}
	err = l.write(ctx, func(tx *sql.Tx) error {
		if err := addLabels(ctx, tx, []string{s.ID}, s.Labels); err != nil {
			return err
		}
		if err := mergeStanding(ctx, tx, s.ID, s); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE stories SET
			title = iif(title = file_title AND ?2 NOT IN ('', ?3), ?2, title),
			author = iif(author = file_author AND ?6 != ?7, ?6, author),
			tags = coalesce(tags, nullif(?4, '[]')),
			remark = iif(remark = '', ?8, remark),
			added_at = min(added_at, coalesce(strftime('%Y-%m-%dT%H:%M:%fZ', ?5), added_at))
			WHERE id = ?1`, s.ID, s.Title, s.FileTitle, jsonArray(s.Genres), s.AddedAt, s.Author, s.FileAuthor, s.Remark)
		if err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE id = ?`, s.ID).Scan(storyFields(&merged)...)
	})
	return merged, err
}
