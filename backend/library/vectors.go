package library

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// Embedder returns the id of the model that made the vectors.
func (l *Library) Embedder(ctx context.Context) (id string, err error) {
	err = l.db.QueryRowContext(ctx, `SELECT embedder FROM library`).Scan(&id)
	return id, l.explain(err)
}

// AdoptEmbedder deletes the vectors if another model made them.
func (l *Library) AdoptEmbedder(ctx context.Context, id string) error {
	if current, err := l.Embedder(ctx); err != nil || current == id {
		return err
	}
	return l.exec(ctx, `
		UPDATE library SET embedder = ?;
		UPDATE vectors SET vector = NULL WHERE vector NOT NULL;
		UPDATE stories SET revision = 0, unindexed = (SELECT count(*) FROM passages WHERE story_id = stories.id)`, id)
}

// SaveVectors stores one vector for each passage. A passage that has been
// removed in the meantime is passed over, and all are if another embedder has been adopted.
func (l *Library) SaveVectors(ctx context.Context, embedderID string, passages []story.StoredPassage, vectors [][]float32) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		var adopted bool
		if err := tx.QueryRowContext(ctx, `SELECT embedder = ? FROM library`, embedderID).Scan(&adopted); err != nil || !adopted {
			return err
		}
		for i, passage := range passages {
			encoded, err := binary.Append(nil, binary.LittleEndian, vectors[i])
			if err != nil {
				return err
			}
			_, err = tx.ExecContext(ctx, `
				UPDATE vectors SET vector = ?2 WHERE passage_id = ?1 AND vector IS NULL;
				UPDATE stories SET revision = random(), unindexed = unindexed - changes(), cancelled = cancelled AND unindexed > changes()
				WHERE id = (SELECT story_id FROM passages WHERE id = ?1)`, passage.ID, encoded)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Revisions returns the current revision of every story that has vectors.
func (l *Library) Revisions(ctx context.Context) (map[string]vector.Revision, error) {
	setFields := func(s *vector.Set) []any { return []any{&s.StoryID, &s.Revision} }
	sets, err := collect(ctx, l, setFields, `SELECT id, revision FROM stories WHERE revision != 0`)
	revisions := make(map[string]vector.Revision, len(sets))
	for _, set := range sets {
		revisions[set.StoryID] = set.Revision
	}
	return revisions, err
}

// Vectors returns the vectors that a story has so far.
func (l *Library) Vectors(ctx context.Context, storyID string) (vector.Set, error) {
	set := vector.Set{StoryID: storyID}
	// The revision is read first: if the vectors change in between, it is merely out of date.
	err := l.db.QueryRowContext(ctx, `SELECT revision, `+genresColumn+` FROM stories WHERE id = ?`, storyID).Scan(&set.Revision, asJSON{&set.Genres})
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return set, l.explain(err)
	}
	pointFields := func(p *vector.Point) []any { return []any{&p.PassageID, &p.Chapter, &p.End, (*embedding)(&p.Vector)} }
	set.Points, err = collect(ctx, l, pointFields, `
		SELECT p.id, p.chapter, p.end_byte, v.vector FROM passages p JOIN vectors v ON v.passage_id = p.id
		WHERE p.story_id = ? AND v.vector IS NOT NULL`, storyID)
	return set, err
}

// floats scans a stored vector.
type floats []float32

func (f *floats) Scan(column any) error {
	encoded, ok := column.([]byte)
	if !ok {
		return fmt.Errorf("a vector is stored as %T", column)
	}
	*f = make(floats, len(encoded)/binary.Size(float32(0)))
	_, err := binary.Decode(encoded, binary.LittleEndian, []float32(*f))
	return err
}
