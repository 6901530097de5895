package library

import (
	"context"

	"storyshelf/backend/vector"
)

// SampleVectors returns at most so many of a story's vectors, evenly spread over the passages that end by some byte.
func (l *Library) SampleVectors(ctx context.Context, storyID string, end, most int) ([]vector.Point, error) {
	pointFields := func(p *vector.Point) []any { return []any{&p.PassageID, &p.Chapter, &p.End, (*embedding)(&p.Vector)} }
	return collect(ctx, l, pointFields, `
		SELECT p.id, p.chapter, p.end_byte, v.vector
		FROM (SELECT min(id) AS lowest, count(*) AS told FROM passages WHERE story_id = ?1 AND end_byte <= ?2)
		CROSS JOIN passages p CROSS JOIN vectors v ON v.passage_id = p.id
		WHERE p.story_id = ?1 AND (p.id - lowest) * ?3 % told < ?3 AND p.end_byte <= ?2 AND v.vector IS NOT NULL
		ORDER BY p.id`, storyID, end, most)
}
