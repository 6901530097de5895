package library

import (
	"context"
	"database/sql"
	"encoding/binary"
	"slices"

	"storyshelf/backend/story"
)

// SetTags stores the genres that a person gave some stories. With none, each shows
// its predicted genre again, or its table's.
func (l *Library) SetTags(ctx context.Context, ids, genres []string) error {
	return l.exec(ctx, `UPDATE stories SET tags = nullif(?, '[]') WHERE id IN (SELECT value FROM json_each(?))`, jsonArray(genres), jsonArray(ids))
}

// SavePredictions passes over a story whose reading is gone, as its text has changed since.
func (l *Library) SavePredictions(ctx context.Context, classifierID, encoderID string, predictions []story.Prediction) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		for _, p := range predictions {
			_, err := tx.ExecContext(ctx, `
				UPDATE stories SET predicted = ?, predicted_unsure = ?, predicted_by = ?
				WHERE id = (SELECT story_id FROM readings WHERE story_id = ? AND encoder = ?)`,
				p.Genre, p.Unsure, classifierID, p.StoryID, encoderID)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Reading returns what an encoder made of a story, which is empty if it has not read it.
func (l *Library) Reading(ctx context.Context, storyID, encoderID string) (story.GenreReading, error) {
	type stored struct {
		doubt   story.Doubt
		windows int
		values  floats
	}
	fields := func(s *stored) []any { return []any{&s.doubt, &s.windows, &s.values} }
	rows, err := collect(ctx, l, fields, `SELECT doubt, windows, vectors FROM readings WHERE story_id = ? AND encoder = ?`, storyID, encoderID)
	if err != nil || len(rows) == 0 {
		return story.GenreReading{}, err
	}
	row := rows[0]
	return story.GenreReading{Doubt: row.doubt, Vectors: slices.Collect(slices.Chunk([]float32(row.values), len(row.values)/row.windows))}, nil
}

// SaveReading does nothing if the story no longer has doc's text.
func (l *Library) SaveReading(ctx context.Context, doc story.Document, encoderID string, reading story.GenreReading) error {
	vectors, err := binary.Append(nil, binary.LittleEndian, slices.Concat(reading.Vectors...))
	if err != nil {
		return err
	}
	return l.exec(ctx, `REPLACE INTO readings SELECT id, ?, ?, ?, ? FROM stories WHERE id = ? AND digest = ?`,
		encoderID, reading.Doubt, len(reading.Vectors), vectors, doc.ID, digestOf(doc.Text))
}

// KeepReadings deletes the readings of every other encoder.
func (l *Library) KeepReadings(ctx context.Context, encoderIDs ...string) error {
	return l.exec(ctx, `DELETE FROM readings WHERE encoder NOT IN (SELECT value FROM json_each(?))`, jsonArray(encoderIDs))
}
