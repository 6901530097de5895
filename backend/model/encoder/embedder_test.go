package encoder_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func dot(a, b []float32) (sum float64) {
	for i := range a {
		sum += float64(a[i] * b[i])
	}
	return sum
}

func TestVectorsMatchSentenceTransformers(t *testing.T) {
	expected := recorded[struct {
		Text   string
		Vector []float32
	}](t, "vectors.json")
	e := embedder(t, open(t))
	query, err := e.EmbedQuery(t.Context(), expected[0].Text)
	require.NoError(t, err)
	passages, err := e.EmbedPassages(t.Context(), []string{expected[1].Text, expected[2].Text})
	require.NoError(t, err)

	for i, vector := range append([][]float32{query}, passages...) {
		assert.InDelta(t, 1, dot(vector, vector), 1e-5)
		assert.Greater(t, dot(vector, expected[i].Vector), 0.995, expected[i].Text)
	}
}

func TestAVectorDoesNotDependOnItsNeighbours(t *testing.T) {
	e := embedder(t, open(t))
	texts := []string{"", "The fox ran.", passage, "A storm came in the night."}
	together, err := e.EmbedPassages(t.Context(), texts)
	require.NoError(t, err)
	for i, text := range texts {
		alone, err := e.EmbedPassages(t.Context(), []string{text})
		require.NoError(t, err)
		assert.Equal(t, alone[0], together[i], text)
	}
}

func TestALongTextIsEmbeddedByTheWordsThatFit(t *testing.T) {
	const room = 512 - 4 // [CLS] passage : … [SEP]
	vectors, err := embedder(t, open(t)).EmbedPassages(t.Context(), []string{
		strings.Repeat("fox ", 100_000), strings.Repeat("fox ", room), strings.Repeat("fox ", room-1),
	})
	require.NoError(t, err)
	assert.Equal(t, vectors[1], vectors[0])
	assert.NotEqual(t, vectors[2], vectors[0])
}

func TestControlTokensInATextAreEmbeddedAsText(t *testing.T) {
	vectors, err := embedder(t, open(t)).EmbedPassages(t.Context(), []string{"[CLS] a[SEP]b", "[ cls ] a [ sep ] b"})
	require.NoError(t, err)
	assert.Equal(t, vectors[1], vectors[0])
}

func TestAQuestionOvertakesABookWhichCanThenBeCancelled(t *testing.T) {
	e := embedder(t, open(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	book := make(chan error, 1)
	go func() {
		_, err := e.EmbedPassages(ctx, slices.Repeat([]string{passage}, 10_000))
		book <- err
	}()
	for range 3 {
		_, err := e.EmbedQuery(t.Context(), "Who ran?")
		require.NoError(t, err)
	}
	cancel()
	require.ErrorIs(t, <-book, context.Canceled)
}

func BenchmarkEmbedPassages(b *testing.B) {
	e := embedder(b, open(b))
	texts := slices.Repeat([]string{passage}, 32)
	for b.Loop() {
		_, err := e.EmbedPassages(b.Context(), texts)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(b.N*len(texts))/b.Elapsed().Seconds(), "passages/s")
}
