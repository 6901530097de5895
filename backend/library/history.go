package library

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"

	"storyshelf/backend/story"
)

const versionColumns = `version, saved_at, h.words, h.path, origin, pieces IS NULL, lasting, pieces IS NULL AND undo NOT NULL`

func versionFields(v *story.Version) []any {
	return []any{&v.Version, &v.SavedAt, &v.Words, &v.Path, &v.Origin, &v.Current, &v.Lasting, &v.CanUndo}
}

// History lists a story's versions, oldest first. The last is the current one.
func (l *Library) History(ctx context.Context, id string) ([]story.Version, error) {
	versions, err := collect(ctx, l, versionFields, `SELECT `+versionColumns+` FROM history h WHERE story_id = ? ORDER BY version`, id)
	if err == nil && len(versions) == 0 {
		return nil, errRemoved()
	}
	return versions, err
}

// VersionText returns one of a story's versions with its text.
func (l *Library) VersionText(ctx context.Context, id string, version int) (story.VersionText, error) {
	text, err := versionText(ctx, l.db, id, version)
	return text, l.explain(err)
}

func versionText(ctx context.Context, db querier, id string, version int) (story.VersionText, error) {
	type row struct {
		story.VersionText
		digest, chapters []byte
	}
	fields := func(r *row) []any {
		return append(versionFields(&r.Version), &r.RowID, &r.Overruled, &r.Title, &r.Author, &r.digest, &r.chapters, &r.Text)
	}
	rows, err := scanAll(ctx, db, fields, `SELECT `+versionColumns+`, h.row_id, overruled, coalesce(h.title, file_title), coalesce(h.author, file_author),
		h.digest, coalesce(h.chapters, t.chapters), iif(pieces IS NULL, text, '')
		FROM history h JOIN stories ON id = h.story_id JOIN texts t ON t.story_id = id WHERE id = ? AND version = ?`, id, version)
	if err != nil {
		return story.VersionText{}, err
	}
	if len(rows) == 0 {
		return story.VersionText{}, story.Errorf(story.CodeUnknown, "That story has no version %d; its history lists those that it has.", version)
	}
	r := rows[0]
	if !r.Current {
		r.chapters = unpacked(r.chapters)
		if r.Text, err = assemble(ctx, db, id, version); err != nil {
			return story.VersionText{}, err
		}
	}
	if json.Unmarshal(r.chapters, &r.Chapters) != nil || !bytes.Equal(digestOf(r.Text), r.digest) {
		return story.VersionText{}, story.Errorf(story.CodeInternal, "Version %d of that story is damaged; choose another, or take it from an export.", version)
	}
	return r.VersionText, nil
}

// Restore makes an earlier version current again, as a new version. The story goes on following its file.
func (l *Library) Restore(ctx context.Context, id string, version int, derive Deriver) error {
	return l.write(ctx, func(tx *sql.Tx) error {
		old, err := versionText(ctx, tx, id, version)
		if err != nil {
			return err
		}
		now, err := documentWhere(ctx, tx, `id = ?`, id)
		if err != nil || now.Text == old.Text {
			return err
		}
		if err := displace(ctx, tx, now, byPerson); err != nil {
			return err
		}
		if err := bringBack(ctx, tx, now.Story, old, derive); err != nil {
			return err
		}
		return addVersion(ctx, tx, id, story.OriginRestore, old.Path, old.RowID)
	})
}

// bringBack gives a story an earlier version's text, unless another story has that by now.
func bringBack(ctx context.Context, tx *sql.Tx, s story.Story, old story.VersionText, derive Deriver) error {
	holder, err := documentWhere(ctx, tx, `digest = ? AND id != ?`, digestOf(old.Text), s.ID)
	if err != nil {
		return err
	}
	if holder.ID != "" {
		return story.Errorf(story.CodeInvalid, "That text is in the library as “%s” (%s); read it there, or remove that story first.", holder.Title, holder.ID)
	}
	doc := story.Document{Text: old.Text, Chapters: old.Chapters, Story: story.Story{
		ID: s.ID, Title: old.Title, Author: old.Author, Words: old.Words, Path: s.Path, RowID: s.RowID, Genres: s.FileGenres,
		Untitled: s.Untitled && old.Title == s.FileTitle,
	}}
	passages, sketch := derive(doc)
	return storeText(ctx, tx, doc, passages, sketch)
}
