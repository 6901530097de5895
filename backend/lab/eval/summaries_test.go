package eval

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

// scripted gives one summary, and an opening that takes a token for each word it is allowed.
type scripted struct{ summary story.Answer }

func (s scripted) SummarisePassages(context.Context, string) (story.Answer, int, error) {
	if s.summary.Route != story.RouteSummary {
		return s.summary, 0, nil
	}
	return s.summary, 5, nil
}

func (scripted) SummariseOpening(_ context.Context, _ string, words int) (story.Answer, error) {
	return story.Answer{Text: "A fox woke.", Usage: story.Usage{PromptTokens: words}}, nil
}

func TestTheOpeningGetsTheSummarysBudgetAndACachedSummaryIsNotTimed(t *testing.T) {
	plot := quiz.Question{Answers: []string{"Nothing happened.", "A fox woke and ate a hen."}}
	summary := story.Answer{Route: story.RouteSummary, Text: plot.Answers[1], Cached: true}
	result, err := Summarise(t.Context(), scripted{summary}, "1", plot)
	require.NoError(t, err)

	var report SummaryReport
	report.Add(result)

	assert.Equal(t, Mean{5, 1}, report.Opening.PromptTokens)
	assert.Equal(t, Contest{Mean{1, 1}, 1}, report.Summary.Rouge2)
	assert.Zero(t, report.Opening.Rouge2.Won)
	assert.Zero(t, report.Summary.TotalMS.Count)
	assert.Equal(t, 1, report.Opening.TotalMS.Count)
}

func TestADeclinedSummaryScoresNothingAndTheRunGoesOn(t *testing.T) {
	declined := story.Answer{Route: story.RouteSummary, Kind: story.KindNotFound, Text: "I couldn't find that in A Fox."}
	result, err := Summarise(t.Context(), scripted{declined}, "1", quiz.Question{Answers: []string{"A fox woke."}})
	require.NoError(t, err)

	assert.Zero(t, result.Summary.Rouge1)
	assert.Positive(t, result.Opening.Rouge1)
}

func TestAnAnswerThatIsNoSummaryIsNotScoredAsOne(t *testing.T) {
	_, err := Summarise(t.Context(), scripted{story.Answer{Kind: story.KindHelp}}, "1", quiz.Question{Story: "fox.txt"})
	require.ErrorContains(t, err, "no summary of fox.txt")
}
