package backup_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func (s shelf) stateOf(id string) []any {
	doc, err := s.Document(s.t.Context(), id)
	require.NoError(s.t, err)
	return []any{doc.State, doc.StateMarked}
}

func TestAMarkComesBackFromAnExportButOverwritesNone(t *testing.T) {
	from, to, ctx := newShelf(t), newShelf(t), t.Context()
	ids := []string{from.add(write(t, "goat.md", goat))[0].ID}
	require.NoError(t, from.Mark(ctx, ids, story.Finished))
	path := from.export("shelf.zip")

	to.add(path)
	assert.Equal(t, []any{story.Finished, true}, to.stateOf(ids[0]))

	require.NoError(t, to.Mark(ctx, ids, story.Unread))
	to.add(path)
	assert.Equal(t, []any{story.Unread, true}, to.stateOf(ids[0]))
}

func TestAnExportWithNoStateTakesItFromTheReadingPlace(t *testing.T) {
	from := newShelf(t)
	id := from.add(write(t, "goat.md", goat))[0].ID
	folder := from.export("shelf")
	path := filepath.Join(folder, story.ManifestName)
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var manifest struct {
		Format  int              `json:"format"`
		Stories []map[string]any `json:"stories"`
	}
	require.NoError(t, json.Unmarshal(data, &manifest))
	delete(manifest.Stories[0], "state")

	for position, want := range map[int]story.ReadingState{0: story.Unread, 8: story.Reading, 60: story.Finished} {
		manifest.Format, manifest.Stories[0]["position"] = 1, position
		data, err := json.Marshal(manifest)
		require.NoError(t, err)
		write(t, path, string(data))
		to := newShelf(t)
		to.add(folder)
		assert.Equal(t, []any{want, false}, to.stateOf(id), position)
	}
}
