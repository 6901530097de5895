package eval

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/quiz"
	"storyshelf/backend/story"
)

func TestRougeLScoresStemsInOrder(t *testing.T) {
	assert.InDelta(t, 1, rougeL("The foxes jumped!", "the fox jumps"), 1e-9)
	assert.InDelta(t, 2*2.0/(4+3), rougeL("a hen chased foxes", "a fox chased"), 1e-9)
	assert.Zero(t, rougeL("", "a fox"))
}

func TestRecallIgnoresStopWordsUnlessThereAreNoOthers(t *testing.T) {
	assert.InDelta(t, 0.5, wordRecall("some foxes", "the fox and the hen"), 1e-9)
	assert.InDelta(t, 1, wordRecall("No, never.", "no"), 1e-9)
}

func TestASampleDependsOnlyOnItsSeed(t *testing.T) {
	questions := make([]quiz.Question, 100)
	for i := range questions {
		questions[i].ID = strconv.Itoa(i)
	}
	assert.Len(t, Sample(questions, 10, 1), 10)
	first := Sample(questions, 10, 1)
	assert.Equal(t, first, Sample(questions, 10, 1))
	assert.NotEqual(t, first, Sample(questions, 10, 2))
	assert.Equal(t, questions, Sample(questions, 0, 1))
}

func TestEachFigureCountsOnlyItsOwnQuestions(t *testing.T) {
	var report Report
	report.Add(Result{
		Question: quiz.Question{Answers: []string{"an owl", "the fox"}, Accept: []string{"fox"}, Explicit: true},
		Answer:   story.Answer{Kind: story.KindPassages, Text: "The fox.", Usage: story.Usage{PromptTokens: 300, CachedTokens: 100}},
		Held:     true,
	})
	report.Add(Result{
		Question: quiz.Question{Answers: []string{"sad"}},
		Answer:   story.Answer{Kind: story.KindNotFound, Text: "Not found.", Usage: story.Usage{PromptTokens: 100}},
	})

	assert.Equal(t, Mean{1, 1}, report.PassagesHoldAnswer)
	assert.Equal(t, Mean{1, 1}, report.Right)
	assert.Equal(t, Mean{0.5, 2}, report.RougeL)
	assert.Equal(t, Mean{150, 2}, report.UncachedTokens)
	assert.Zero(t, report.RightParaphrased)
}

func TestCalibrationErrorIsTheGapInEachBin(t *testing.T) {
	var report GenreReport
	guess := func(probability float64) story.Verdict {
		return story.Verdict{Genres: []story.Guess{{Name: "noir", Probability: probability}, {Name: "farce"}}, Unsure: probability < 0.5}
	}
	report.Add("noir", guess(0.95))
	report.Add("farce", guess(0.95))
	report.Add("noir", guess(0.4))
	report.Add("epic", guess(0.4))

	assert.InDelta(t, (0.45+0.1)/2, report.CalibrationError, 1e-9)
	assert.Equal(t, Mean{Value: 0.75, Count: 4}, report.TopThree)
	assert.Equal(t, Mean{Value: 0.5, Count: 2}, report.AccuracyWhenSure)
	assert.Equal(t, 2, report.Confusion["noir"]["noir"])
}
