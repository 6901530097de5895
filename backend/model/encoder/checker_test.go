package encoder_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// The odds are those of transformers in float32. The passage is long enough for far tokens to share their distances.
func TestTheCheckerMatchesTransformersAndCutsWhatIsTooLong(t *testing.T) {
	checker, err := open(t).Checker(testenv.Models(t, models.Checker))
	require.NoError(t, err)
	text := "Mara kept the lighthouse for forty years. " + strings.Repeat("The gulls wheeled over the rocks, and the tide came and went. ", 20) + "When she died, her nephew sold it."

	odds, err := checker.Check(t.Context(), []story.Statement{
		{Text: "Mara's nephew sold the lighthouse.", Passage: text},
		{Text: "Mara sold the lighthouse.", Passage: text},
		{Text: "Mara kept a goat.", Passage: text},
		{Text: "Mara kept the lighthouse.", Passage: text + text},
	})

	require.NoError(t, err)
	assert.InDeltaSlice(t, []float64{0.999, 0.001, 0.001, 0.998}, odds, 0.05)
	assert.NoError(t, checker.Close())
}

func TestAModelThatCannotCheckIsRefused(t *testing.T) {
	_, err := open(t).Checker(testenv.Models(t, models.Reranker))
	assert.True(t, story.Is(err, story.CodeModelMissing), err)
}
