package backup

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// history is the file of a story's versions. They share their pieces, as each would otherwise be a whole novel.
type history struct {
	Current story.Version `json:"current"`
	Earlier []version     `json:"earlier"`
	Pieces  []string      `json:"pieces"`
}

type version struct {
	story.VersionText
	// Pieces are the places of its text's pieces in the history's, from 0.
	Pieces []int  `json:"pieces"`
	SHA256 string `json:"sha256"`
}

// writeHistory returns the name of the file, if the story needs one.
func (w *writer) writeHistory(ctx context.Context, s story.Story) (string, error) {
	if s.Version == 1 {
		return "", nil
	}
	versions, err := w.library.History(ctx, s.ID)
	if w.skips("the history of “"+s.Title+"”", err) {
		return "", nil
	}
	var h history
	places := map[string]int{}
	for _, v := range versions {
		if v.Version >= s.Version { // A later one was saved while this export ran.
			h.Current = v
			break
		}
		old, err := w.library.VersionText(ctx, s.ID, v.Version)
		if w.skips(fmt.Sprintf("version %d of “%s”", v.Version, s.Title), err) {
			continue
		}
		packed := version{VersionText: old, SHA256: digest([]byte(old.Text))}
		for piece := range terms.Pieces(old.Text) {
			if _, known := places[piece]; !known {
				piece = strings.Clone(piece) // or it would keep its whole text in memory
				places[piece], h.Pieces = len(h.Pieces), append(h.Pieces, piece)
			}
			packed.Pieces = append(packed.Pieces, places[piece])
		}
		packed.Text = ""
		h.Earlier = append(h.Earlier, packed)
	}
	data, err := json.Marshal(h)
	name := path.Join(story.ExportedStories, fileName(s.Title, s.ID)+".history.json")
	return name, errors.Join(err, w.put(name, data))
}

// history takes back the sound versions of a story that has been stored.
func (r restoring) history(ctx context.Context, e entry, stored story.Addition) error {
	if stored.DraftOf != "" && stored.DraftOf != r.ids[e.DraftOf] {
		return nil // It is an edit of the export's file, and the history is of the story that it is offered to.
	}
	h := history{Current: story.Version{Version: 1, SavedAt: e.AddedAt, Origin: story.OriginSave}}
	if e.History != "" {
		data, err := read(r.files, e.History)
		if err = errors.Join(err, json.Unmarshal(data, &h)); err != nil || !isSound(h.Current) {
			return r.damaged(e.History, err)
		}
	}
	var damage error
	err := r.Library.MergeHistory(ctx, stored.ID, func(yield func(story.VersionText, story.Sketch) bool) {
		for _, v := range h.Earlier {
			if v.Text = h.text(v); !isSound(v.Version) || !covers(v.Chapters, []byte(v.Text)) || digest([]byte(v.Text)) != v.SHA256 {
				damage = r.damaged(e.History, nil)
			} else if !yield(v.VersionText, sketchIf(v.Overruled, v.Text)) {
				return
			}
		}
	}, h.Current)
	return errors.Join(err, damage)
}

// sketchIf spares the work for a text that no file has, and so none need be known by.
func sketchIf(wanted bool, text string) story.Sketch {
	if !wanted {
		return nil
	}
	return ingest.Sketch(text)
}

func isSound(v story.Version) bool {
	const mostVersions = 1e9
	_, err := time.Parse(time.RFC3339, v.SavedAt)
	return err == nil && v.Version > 0 && v.Version < mostVersions &&
		slices.Contains([]story.Origin{story.OriginSave, story.OriginReplace, story.OriginRestore}, v.Origin)
}

// text is empty if the pieces do not make one.
func (h history) text(v version) string {
	var text strings.Builder
	for _, place := range v.Pieces {
		if place < 0 || place >= len(h.Pieces) || text.Len() > maxFileBytes {
			return ""
		}
		text.WriteString(h.Pieces[place])
	}
	return text.String()
}
