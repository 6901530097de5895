package library

import (
	"context"

	"storyshelf/backend/story"
)

// candidates is how many stories a text is compared with, for each way of finding them.
const candidates = 3

// minShared is the part of a sketch that makes another text worth comparing: one in this many.
const minShared = 4

// StoriesAt lists a few stories that came from a path, and a row if it is a table, the last saved first.
func (l *Library) StoriesAt(ctx context.Context, path, rowID string) ([]story.Story, error) {
	return collect(ctx, l, storyFields, `SELECT `+storyColumns+` FROM stories WHERE path = ? AND row_id = ?
		ORDER BY (SELECT max(saved_at) FROM history WHERE story_id = id) DESC, rowid DESC LIMIT ?`,
		path, rowID, candidates)
}

// Similar lists the few stories that share most of a sketch, likest first.
func (l *Library) Similar(ctx context.Context, sketch story.Sketch) ([]story.Story, error) {
	const holdersRead = 20 // of one hash, which a stock phrase gives to thousands
	return collect(ctx, l, storyFields, `
		SELECT `+storyColumns+` FROM (
			SELECT story_id AS alike, count(*) AS shared FROM json_each(?1) wanted
			CROSS JOIN sketches ON sketches.rowid IN (SELECT rowid FROM sketches WHERE hash = wanted.value ORDER BY rowid DESC LIMIT ?2)
			GROUP BY story_id HAVING shared * ?3 >= json_array_length(?1)
		) CROSS JOIN stories ON id = alike ORDER BY shared DESC, stories.rowid DESC LIMIT ?4`,
		jsonArray(sketch), holdersRead, minShared, candidates)
}

// KeepDraft withdraws the offer to take a story as a draft of another.
func (l *Library) KeepDraft(ctx context.Context, id string) error {
	return l.exec(ctx, `UPDATE stories SET draft_of = NULL WHERE id = ?`, id)
}

// OfferDraft undoes KeepDraft.
func (l *Library) OfferDraft(ctx context.Context, id, earlierID string) error {
	return l.exec(ctx, offerDraft, id, earlierID)
}

// offerDraft offers ?1 as a draft of ?2, if that is another story and still here.
const offerDraft = `UPDATE stories SET draft_of = (SELECT id FROM stories WHERE id = ?2 AND id != ?1) WHERE id = ?1`
