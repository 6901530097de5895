package library

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

func derive(doc story.Document) ([]story.Passage, story.Sketch) {
	return split.Passages(doc), story.Sketch{1, 2}
}

// livedIn returns a closed library's path, with its story and its chat.
func livedIn(t *testing.T) (string, story.Document, story.Chat) {
	t.Helper()
	ctx, path := t.Context(), newPath(t)
	library := open(t, path)
	save(t, library, document("fox", "A red fox.", "A grey goose."))
	require.NoError(t, library.SetTags(ctx, []string{"fox"}, []string{"fable"}))
	require.NoError(t, library.Label(ctx, []string{"fox"}, []string{"shortlist"}, nil))
	passages, _, err := library.Unembedded(ctx, nil, 2)
	require.NoError(t, err)
	require.NoError(t, library.SaveVectors(ctx, "e5-small-v2", passages, [][]float32{{1, 0}, {0, 1}}))
	id, _, err := library.SaveTurn(ctx, story.Question{Text: "Who?"}, story.Answer{Text: "A fox."})
	require.NoError(t, err)
	doc, err := library.Document(ctx, "fox")
	require.NoError(t, err)
	chat, err := library.Chat(ctx, id)
	require.NoError(t, err)
	require.NoError(t, library.Close())
	return path, doc, chat
}

func TestARepairKeepsSoundVectorsAndReusesNoPassageID(t *testing.T) {
	path, _, _ := livedIn(t)
	require.NoError(t, Repair(t.Context(), path, derive))

	set, err := open(t, path).Vectors(t.Context(), "fox")
	require.NoError(t, err)
	assert.Equal(t, []vector.Point{{PassageID: 3, Chapter: 1, End: 10, Vector: []float32{1, 0}}, {PassageID: 4, Chapter: 2, End: 23, Vector: []float32{0, 1}}}, set.Points)
	left, err := filepath.Glob(filepath.Join(filepath.Dir(filepath.Dir(path)), "*", "*.repair*"))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestDamageToAnyPageIsRepairedUnlessItHeldWhatCannotBeDerived(t *testing.T) {
	const pageBytes = 4096
	path, wantDoc, wantChat := livedIn(t)
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	library := open(t, path)
	holders, err := collect(t.Context(), library, itself[string], `SELECT name FROM dbstat ORDER BY pageno`)
	require.NoError(t, err)
	require.NoError(t, library.Close())
	require.Len(t, holders, len(whole)/pageBytes)

	var lost []string
	for page, holder := range holders {
		spoilt := slices.Clone(whole)
		copy(spoilt[page*pageBytes:], bytes.Repeat([]byte{0xA5}, pageBytes))
		require.NoError(t, os.WriteFile(path, spoilt, 0o600))

		if err := Repair(t.Context(), path, derive); err != nil {
			require.ErrorContains(t, err, "left as it was", holder)
			after, err := os.ReadFile(path)
			require.NoError(t, err)
			require.True(t, bytes.Equal(spoilt, after), holder)
			lost = append(lost, holder)
			continue
		}
		library := open(t, path)
		require.NoError(t, library.Check(t.Context()), holder)
		doc, err := library.Document(t.Context(), "fox")
		require.NoError(t, err)
		doc.Unindexed = 0
		assert.Equal(t, wantDoc, doc, holder)
		chat, err := library.Chat(t.Context(), wantChat.ID)
		require.NoError(t, err)
		assert.Equal(t, wantChat, chat, holder)
		hits, err := library.SearchWords(t.Context(), []string{"goose"}, vector.Filter{}, 5)
		assert.Equal(t, []string{"A grey goose."}, textsOf(t, library, hits, err), holder)
		require.NoError(t, library.Close())
	}
	assert.Subset(t, lost, []string{"stories", "texts", "labels", "turns"})
	for _, holder := range lost {
		assert.NotRegexp(t, "passage|vector|sketch|reading|kept|_by_|autoindex", holder)
	}
}
