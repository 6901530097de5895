package backup_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// rewritten has a story that was edited twice and then restored. It returns the story's id.
func rewritten(t *testing.T) (shelf, string) {
	t.Helper()
	s, path := newShelf(t), write(t, "goat.md", goat)
	id := s.add(path)[0].ID
	s.add(write(t, path, goat+"\nIt snowed.\n"))
	s.add(write(t, path, goat+"\nIt thawed.\n"))
	require.NoError(t, s.Restore(t.Context(), id, 1, ingest.Derive))
	return s, id
}

func TestHistoryComesBackWholeAndOnlyOnce(t *testing.T) {
	from, _ := rewritten(t)
	want, export := from.contents(), from.export("shelf.zip")
	require.Len(t, want.Texts, 4)
	for _, to := range []shelf{newShelf(t), from} {
		to.add(export)
		to.add(export)
		assert.Equal(t, want, to.contents())
	}
}

func TestAStoryWithItsOwnHistoryGainsTheTextsThatItLacks(t *testing.T) {
	from, _ := rewritten(t)
	to, path := newShelf(t), write(t, "copy.md", goat+"\nIt hailed.\n")
	to.add(path)
	to.add(write(t, path, goat))

	to.add(from.export("shelf.zip"))

	var endings []string
	for _, v := range to.contents().Texts {
		endings = append(endings, v.Text[strings.LastIndex(v.Text, " ")+1:])
	}
	assert.Equal(t, []string{"hailed.", "snowed.", "thawed.", "kettle."}, endings)
}

func TestADamagedVersionIsNamedAndCostsNoOther(t *testing.T) {
	from, id := rewritten(t)
	folder := from.export("shelf")
	path := filepath.Join(folder, "stories", "The Keeper’s Goat ("+id+").history.json")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	write(t, path, strings.Replace(string(text), "snowed", "rained", 1))

	to := newShelf(t)
	additions := to.add(folder)

	assert.Equal(t, []story.Status{story.StatusAdded, story.StatusFailed}, statuses(additions))
	assert.Contains(t, additions[1].Error, "history.json” is missing or damaged")
	assert.Len(t, to.contents().Texts, 3)
}

func TestARowKeepsItsGenreUnderAPersonsTag(t *testing.T) {
	from, to := newShelf(t), newShelf(t)
	ids := []string{from.add(write(t, "rows.csv", rows))[0].ID}
	require.NoError(t, from.SetTags(t.Context(), ids, []string{"humour"}))

	to.add(from.export("shelf.zip"))

	require.NoError(t, to.SetTags(t.Context(), ids, nil))
	got := to.contents().Stories[0]
	assert.Equal(t, []any{[]string{"horror"}, story.TagFile}, []any{got.Genres, got.GenreSource})
}
