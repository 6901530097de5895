package library

import (
	"context"

	"storyshelf/backend/story"
)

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

const passageColumns = `p.id, s.id, s.title, p.chapter, p.heading, p.start_byte, p.end_byte, p.text`

func storedPassageFields(p *story.StoredPassage) []any {
	return []any{&p.ID, &p.StoryID, &p.Title, &p.Chapter, &p.Heading, &p.Start, &p.End, &p.Text}
}
