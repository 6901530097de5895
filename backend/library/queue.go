package library

import (
	"context"

	"storyshelf/backend/story"
)

// isDue is true of the stories whose ids are in the JSON array ?1. If that is empty,
// it is true of all that the user has neither paused nor cancelled.
const isDue = `iif(?1 = '[]', NOT cancelled AND NOT (SELECT paused FROM library), id IN (SELECT value FROM json_each(?1)))`

// Queue counts the work that is waiting.
func (l *Library) Queue(ctx context.Context) (q story.Queue, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT
		(SELECT count(*) FROM files WHERE waiting), (SELECT paused FROM library),
		count(*) FILTER (WHERE NOT cancelled), coalesce(sum(unindexed) FILTER (WHERE NOT cancelled), 0),
		count(*) FILTER (WHERE cancelled) + (SELECT count(*) FROM files WHERE cancelled)
		FROM stories WHERE unindexed > 0`).Scan(&q.Files, &q.Paused, &q.Stories, &q.Passages, &q.Cancelled)
	return q, l.explain(err)
}

// PauseQueue holds back tagging and embedding.
func (l *Library) PauseQueue(ctx context.Context) error {
	return l.exec(ctx, `UPDATE library SET paused = true`)
}

// ResumeQueue undoes a pause, and puts cancelled stories back.
func (l *Library) ResumeQueue(ctx context.Context) error {
	return l.exec(ctx, `
		UPDATE library SET paused = false;
		UPDATE stories SET cancelled = false WHERE cancelled;
		UPDATE files SET cancelled = false, waiting = true WHERE cancelled`)
}

// CancelQueue sets aside the stories that lack vectors and the unread watched files, and forgets other unread files.
func (l *Library) CancelQueue(ctx context.Context) error {
	return l.exec(ctx, cancelFilesWhere(`waiting`)+`
		UPDATE stories SET cancelled = true WHERE unindexed > 0;
		UPDATE library SET paused = false`)
}

// Unembedded returns passages that have no vector yet, and how many there are in all,
// of the given stories or else of the queue. They are from the story with the fewest,
// so that a short one never waits behind a novel.
func (l *Library) Unembedded(ctx context.Context, storyIDs []string, limit int) (next []story.StoredPassage, pending int64, err error) {
	var shortest string
	// In SQLite, a bare column beside min() comes from the row that has the minimum.
	err = l.db.QueryRowContext(ctx, `SELECT coalesce(sum(unindexed), 0), coalesce(id, ''), min(unindexed) FROM stories WHERE unindexed > 0 AND `+isDue,
		jsonArray(storyIDs)).Scan(&pending, &shortest, new(any))
	if err != nil {
		return nil, 0, l.explain(err)
	}
	next, err = collect(ctx, l, storedPassageFields, `
		SELECT `+passageColumns+` FROM vectors v INDEXED BY vectors_pending
		CROSS JOIN passages p ON p.id = v.passage_id CROSS JOIN stories s ON s.id = p.story_id
		WHERE v.vector IS NULL AND v.passage_id BETWEEN
			(SELECT min(id) FROM passages WHERE story_id = ?1) AND (SELECT max(id) FROM passages WHERE story_id = ?1)
		ORDER BY v.passage_id LIMIT ?2`, shortest, limit)
	return next, pending, err
}

// Untagged returns the oldest stories that a classifier has yet to judge, and how many there
// are in all. Of those that none has judged it takes only the given ones, or else the queue's.
func (l *Library) Untagged(ctx context.Context, storyIDs []string, classifierID string, limit int) (next []story.Story, pending int64, err error) {
	const untagged = ` FROM stories WHERE predicted_by != ?2 AND row_tags IS NULL AND (predicted_by != '' OR ` + isDue + `)`
	ids := jsonArray(storyIDs)
	if err := l.db.QueryRowContext(ctx, `SELECT count(*)`+untagged, ids, classifierID).Scan(&pending); err != nil || pending == 0 {
		return nil, 0, l.explain(err)
	}
	next, err = collect(ctx, l, storyFields, `SELECT `+storyColumns+untagged+` ORDER BY rowid LIMIT ?3`, ids, classifierID, limit)
	return next, pending, err
}
