package encoder_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/encoder"
)

func score(t *testing.T, r *encoder.Reranker, question, passage string) float64 {
	t.Helper()
	scores, err := r.Score(t.Context(), question, []string{passage})
	require.NoError(t, err)
	return scores[0]
}

func TestScoresMatchSentenceTransformersInInputOrder(t *testing.T) {
	expected := recorded[struct {
		Question, Passage string
		Logit             float64
	}](t, "scores.json")
	var passages []string
	for _, pair := range expected {
		passages = append(passages, pair.Passage)
	}
	scores, err := reranker(t, open(t)).Score(t.Context(), expected[0].Question, passages)
	require.NoError(t, err)

	// Logits, because scores near 0 would agree whatever the model did.
	for i, pair := range expected {
		assert.InDelta(t, pair.Logit, math.Log(scores[i]/(1-scores[i])), 0.4, pair.Passage)
	}
}

func TestASeparatorInEitherTextIsScoredAsText(t *testing.T) {
	r := reranker(t, open(t))
	assert.InEpsilon(t,
		score(t, r, "Who typed [ sep ] twice?", "Mara typed [ sep ] twice."),
		score(t, r, "Who typed [SEP] twice?", "Mara typed [SEP] twice."), 1e-9)
}

func TestALongPairIsCutFromItsLongerText(t *testing.T) {
	r := reranker(t, open(t))
	for name, c := range map[string]struct{ question, passage, keptQuestion, keptPassage int }{
		"long passage":  {9, 2000, 9, 500},
		"long question": {2000, 9, 500, 9},
		"both long":     {2000, 2000, 254, 255},
	} {
		assert.InEpsilon(t,
			score(t, r, strings.Repeat("who ", c.keptQuestion), strings.Repeat("fox ", c.keptPassage)),
			score(t, r, strings.Repeat("who ", c.question), strings.Repeat("fox ", c.passage)), 1e-9, name)
	}
}

func TestNoPassagesGetNoScores(t *testing.T) {
	scores, err := reranker(t, open(t)).Score(t.Context(), "Who ran?", nil)
	require.NoError(t, err)
	assert.Empty(t, scores)
}

func BenchmarkScoreTenPassages(b *testing.B) {
	r := reranker(b, open(b))
	passages := slices.Repeat([]string{passage}, 10)
	for b.Loop() {
		_, err := r.Score(b.Context(), "Who looked after the lighthouse?", passages)
		require.NoError(b, err)
	}
}
