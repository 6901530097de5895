package library

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

func replacePassages(ctx context.Context, tx *sql.Tx, storyID string, passages []story.Passage) error {
	if _, err := tx.ExecContext(ctx, `DELETE FROM passages WHERE story_id = ?`, storyID); err != nil {
		return err
	}
	insert, err := tx.PrepareContext(ctx, `INSERT INTO passages (story_id, chapter, start_byte, end_byte, text) VALUES (?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, p := range passages {
		if _, err := insert.ExecContext(ctx, storyID, p.Chapter, p.Start, p.End, p.Text); err != nil {
			return err
		}
	}
	// Not a trigger: FTS5 would write its index out after every passage.
	_, err = tx.ExecContext(ctx, `
		INSERT INTO passage_words (rowid, text) SELECT id, text FROM passages WHERE story_id = ?1;
		INSERT INTO vectors (passage_id) SELECT id FROM passages WHERE story_id = ?1`, storyID)
	return err
}

// Passages returns those of the given passages that still exist, by id. A
// story's passages have consecutive ids.
func (l *Library) Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error) {
	found, err := collect(ctx, l, storedPassageFields, `
		SELECT `+passageColumns+` FROM passages p JOIN stories s ON s.id = p.story_id
		WHERE p.id IN (SELECT value FROM json_each(?))`, jsonArray(ids))
	byID := make(map[int64]story.Passage, len(found))
	for _, passage := range found {
		byID[passage.ID] = passage.Passage
	}
	return byID, err
}

const passageColumns = `p.id, s.id, s.title, p.chapter, p.start_byte, p.end_byte, p.text`

func storedPassageFields(p *story.StoredPassage) []any {
	return []any{&p.ID, &p.StoryID, &p.Title, &p.Chapter, &p.Start, &p.End, &p.Text}
}

// SearchWords ranks the passages that hold any of the words, by BM25. It leaves a
// genre to the filter's story ids, which a resolved scope has already narrowed to it.
func (l *Library) SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error) {
	if len(words) == 0 {
		return nil, nil
	}
	// Quoted, so that a word such as NEAR is never read as an operator.
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
	}
	hitFields := func(h *vector.Hit) []any { return []any{&h.PassageID, &h.Score} }
	return collect(ctx, l, hitFields, `
		SELECT p.id, -bm25(passage_words) AS score
		FROM passage_words CROSS JOIN passages p ON p.id = passage_words.rowid
		WHERE passage_words MATCH ?1
			AND (json_array_length(?2) = 0 OR p.story_id IN (SELECT value FROM json_each(?2)))
			AND (?3 = 0 OR p.chapter <= ?3)
		ORDER BY score DESC, p.id LIMIT ?4`,
		strings.Join(quoted, " OR "), jsonArray(filter.StoryIDs), filter.UntilChapter, limit)
}

// jsonArray passes a list as one parameter.
func jsonArray[T int64 | string](values []T) string {
	encoded, _ := json.Marshal(append([]T{}, values...)) // numbers and strings always encode
	return string(encoded)
}
