package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAFingerprintFollowsPassagesAndVectorsButNotIDs(t *testing.T) {
	const text = "Foxes run. Hens hide."
	fingerprint := func(id string, end int, vector ...float32) string {
		library, doc := open(t, newPath(t)), document("fox", text)
		doc.ID = id
		_, _, err := library.Save(t.Context(), doc, []story.Passage{{Chapter: 1, Span: story.Span{End: end}, Text: text[:end]}}, nil)
		require.NoError(t, err)
		require.NoError(t, library.AdoptEmbedder(t.Context(), "any"))
		require.NoError(t, library.SaveVectors(t.Context(), "any", []story.StoredPassage{{ID: 1}}, [][]float32{vector}))
		sum, err := library.Fingerprint(t.Context())
		require.NoError(t, err)
		return sum
	}

	usual := fingerprint("a", 10, 1, 0)
	assert.Equal(t, usual, fingerprint("b", 10, 1, 0))
	assert.NotEqual(t, usual, fingerprint("a", len(text), 1, 0), "split otherwise")
	assert.NotEqual(t, usual, fingerprint("a", 10, 0, 1), "embedded otherwise")
}
