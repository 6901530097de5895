package library

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/gob"

	"storyshelf/backend/story"
)

// replacement is what a Replace changed, apart from the texts. It is stored with gob,
// as JSON would lose a path that is not UTF-8.
type replacement struct {
	// Before and After are the earlier story.
	Before, After, Draft story.Story
	// DraftVersion is the draft's current version as it was.
	DraftVersion story.Version
	// Offers are the other drafts of either story.
	Offers []offer
	// Turns are those that were about the draft, and not the earlier story.
	Turns []string
	// EarlierCast and DraftCast are the corrections that each had.
	EarlierCast, DraftCast []story.CastCorrection
}

type offer struct{ ID, DraftOf string }

func beforeReplacing(ctx context.Context, tx *sql.Tx, earlier, draft story.Document) (r replacement, err error) {
	r.Before, r.Draft = earlier.Story, draft.Story
	r.EarlierCast, r.DraftCast = earlier.CastCorrections, draft.CastCorrections
	err = tx.QueryRowContext(ctx, `SELECT `+versionColumns+` FROM history h WHERE story_id = ? AND pieces IS NULL`, draft.ID).Scan(versionFields(&r.DraftVersion)...)
	if err != nil {
		return r, err
	}
	r.Offers, err = scanAll(ctx, tx, func(o *offer) []any { return []any{&o.ID, &o.DraftOf} },
		`SELECT id, draft_of FROM stories WHERE draft_of IN (?1, ?2) AND id != ?1`, draft.ID, earlier.ID)
	if err != nil {
		return r, err
	}
	r.Turns, err = scanAll(ctx, tx, itself[string],
		`SELECT turn_id FROM turn_stories WHERE story_id = ? EXCEPT SELECT turn_id FROM turn_stories WHERE story_id = ?`, draft.ID, earlier.ID)
	return r, err
}

// store completes the record once the Replace is done, and keeps it with the version that was made.
func (r replacement) store(ctx context.Context, tx *sql.Tx) error {
	if err := tx.QueryRowContext(ctx, `SELECT `+storyColumns+` FROM stories WHERE id = ?`, r.Before.ID).Scan(storyFields(&r.After)...); err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(r); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `UPDATE history SET origin = 'replace', saved_at = strftime('%Y-%m-%dT%H:%M:%fZ'), undo = ?
		WHERE story_id = ? AND pieces IS NULL`, encoded.Bytes(), r.Before.ID)
	return err
}

// lastReplacement returns the Replace that gave a story its current text.
func lastReplacement(ctx context.Context, tx *sql.Tx, id string) (r replacement, err error) {
	encoded, err := scanAll(ctx, tx, itself[[]byte], `SELECT undo FROM history WHERE story_id = ? AND pieces IS NULL AND undo NOT NULL`, id)
	if err != nil {
		return r, err
	}
	if len(encoded) == 0 {
		return r, story.Errorf(story.CodeInvalid, "The last change to that story's text was no Replace; restore a version from its history instead.")
	}
	err = gob.NewDecoder(bytes.NewReader(encoded[0])).Decode(&r)
	return r, err
}

// earlier returns the story as it was before, but for what a person has changed since.
func (r replacement) earlier(now story.Story) story.Story {
	s := r.withStateSince(r.Before, now)
	if now.Title != r.After.Title && now.Title != now.FileTitle {
		s.Title = now.Title
	}
	if now.Author != r.After.Author && now.Author != now.FileAuthor {
		s.Author = now.Author
	}
	if ownTags(now) != ownTags(r.After) {
		s.Genres, s.GenreSource = now.Genres, now.GenreSource
	}
	if now.Remark != r.After.Remark {
		s.Remark = now.Remark
	}
	s.Labels = nil
	for _, label := range now.Labels {
		if r.Before.HasLabel(label) || !r.Draft.HasLabel(label) {
			s.Labels = append(s.Labels, label)
		}
	}
	return s
}

// withStateSince gives either of the two stories the reading state of now, if that has changed since the Replace.
func (r replacement) withStateSince(s, now story.Story) story.Story {
	if standingOf(now) != standingOf(r.After) {
		s.State, s.StateMarked = now.State, now.StateMarked
	}
	return s
}

// ownTags returns the genres that a person set, as a JSON array.
func ownTags(s story.Story) string {
	if s.GenreSource != story.TagPerson {
		return "[]"
	}
	return jsonArray(s.Genres)
}
