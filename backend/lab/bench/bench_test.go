package bench

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

func TestThereAreFiftyQuestionsOfThreeKindsThatAcceptTheirAnswers(t *testing.T) {
	questions, err := Questions()
	require.NoError(t, err)
	kinds := map[string]int{}
	for _, q := range questions {
		kinds[q.Kind]++
		assert.True(t, q.Accepts(q.Answers[0]), q.ID)
		assert.False(t, q.Accepts(q.Text), q.ID)
	}
	assert.Equal(t, map[string]int{"short factual": 30, "long": 10, "multi-step": 10}, kinds)
}

func TestAPercentileIsATimeThatWasMeasured(t *testing.T) {
	var times []float64
	for ms := range 200 {
		times = append(times, float64(200-ms))
	}
	s := statsOf(times)

	assert.Equal(t, []float64{1, 100.5, 100, 190, 198, 200}, []float64{s.Min, s.Mean, s.P50, s.P95, s.P99, s.Max})
}

func TestGuessedTokensCountInTheRateButNotInTheBandwidth(t *testing.T) {
	answer := story.Answer{
		Usage: story.Usage{PromptTokens: 700, CachedTokens: 600, OutputTokens: 10, GuessedTokens: 5},
		Trace: &story.Trace{Stages: []story.Stage{{Name: story.StageRead, Duration: 4000}, {Name: story.StageWrite, Duration: 1000}}},
	}
	arm := armOf("ours", []eval.Result{{Answer: answer}, {Answer: answer}}, 0.1)

	assert.Equal(t, story.Speed{Read: 25, Write: 10}, arm.Rates)
	assert.InDelta(t, 0.5, arm.BandwidthShare, 1e-9)
}

func TestAServersOwnModelIsNotWeighedAsTheShelfs(t *testing.T) {
	results := []eval.Result{{Answer: story.Answer{
		Usage: story.Usage{OutputTokens: 5},
		Trace: &story.Trace{Stages: []story.Stage{{Name: story.StageWrite, Duration: 1000}}},
	}}}
	report := Report{Arms: []Arm{contender{results: results}.arm(0.1), contender{results: results, ownModel: true}.arm(0.1)}}

	assert.Contains(t, report.comparison().Table, []string{"decode's share of the bandwidth", "50%", "unknown"})
}

func TestAQueueFillsItsBatchesOnlyByWaiting(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sizesWhenWaiting := func(ms float64) (sizes []int, worst float64) {
			q := Queue{LargestBatch: 4, LongestWait: ms, Offered: 100}
			require.NoError(t, q.serve(40, func(size int) error {
				sizes = append(sizes, size)
				time.Sleep(time.Microsecond)
				return nil
			}))
			require.Equal(t, 40, q.Latency.Count)
			return sizes, q.Latency.Max
		}

		sizes, worst := sizesWhenWaiting(0)
		assert.Equal(t, 1, slices.Max(sizes))
		assert.Less(t, worst, 1.0)
		sizes, worst = sizesWhenWaiting(1000)
		assert.Equal(t, slices.Repeat([]int{4}, 10), sizes)
		assert.Greater(t, worst, 20.0)
	})
}

func TestAReportsPageKeepsTitlesAsTextAndNeedsNoOtherFile(t *testing.T) {
	report := Report{
		Model: "m", ReadAhead: []story.AheadReport{{Title: "<script>x</script>"}},
		Arms: []Arm{{Name: "ours", Times: map[string]Stats{toWhole: statsOf([]float64{1000, 4000})}}},
	}
	var html strings.Builder
	require.NoError(t, report.Page().WriteHTML(&html))

	assert.Contains(t, html.String(), `points="25.00 0.00 25.00 50.00 100.00 50.00 100.00 100.00 "`)
	assert.NotRegexp(t, `<script|src=|href=|url\(`, html.String())
}
