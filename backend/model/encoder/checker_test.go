package encoder_test

import (
	"slices"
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

func TestTheCheckerGivesTheSameOddsOnAnyNumberOfThreads(t *testing.T) {
	runtime := open(t)
	odds := func(loadedWith, allowed int) []float64 {
		runtime.SetThreads(loadedWith)
		checker, err := runtime.Checker(testenv.Models(t, models.Checker))
		require.NoError(t, err)
		require.Equal(t, loadedWith, checker.Threads())
		runtime.SetThreads(allowed)
		odds, err := checker.Check(t.Context(), []story.Statement{{Text: "Mara was tired.", Passage: "Mara had climbed the stairs all night."}})
		require.NoError(t, err)
		require.NoError(t, checker.Close())
		return odds
	}

	assert.InDeltaSlice(t, odds(1, 2), odds(3, 1), 1e-6)
}

func TestAModelThatCannotCheckIsRefused(t *testing.T) {
	_, err := open(t).Checker(testenv.Models(t, models.Reranker))
	assert.True(t, story.Is(err, story.CodeModelMissing), err)
}

// BenchmarkChecker times what an answer waits for: the first load, and then one statement.
func BenchmarkChecker(b *testing.B) {
	runtime, dir := open(b), testenv.Models(b, models.Checker)
	b.Run("load", func(b *testing.B) {
		for b.Loop() {
			checker, err := runtime.Checker(dir)
			require.NoError(b, err)
			require.NoError(b, checker.Close())
		}
	})
	checker, err := runtime.Checker(dir)
	require.NoError(b, err)
	statement := story.Statement{Text: "The tide came in.", Passage: strings.Repeat("The gulls wheeled over the rocks, and the tide came and went. ", 12)}
	for name, count := range map[string]int{"one": 1, "four": 4} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := checker.Check(b.Context(), slices.Repeat([]story.Statement{statement}, count))
				require.NoError(b, err)
			}
		})
	}
}
