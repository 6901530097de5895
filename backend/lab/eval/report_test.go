package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

func TestRefusalsAreCountedApartAndEarnNothing(t *testing.T) {
	const text = "The fox ran. The hen hid."
	fox, hen := nth(text, "The fox ran.", 0), nth(text, "The hen hid.", 0)
	gold := goldAt(text, text, fox)
	q := quiz.Question{Answers: []string{"fox"}, Accept: []string{"fox"}, Explicit: true}
	citing := func(citations ...story.Passage) story.Answer {
		return story.Answer{Kind: story.KindPassages, Text: "Fox.", Model: "tiny", Citations: citations}
	}
	refusal := story.Answer{Kind: story.KindNotFound, Text: "I couldn't find that in The Fox."}

	var report Report
	report.Add(Result{Question: q, Gold: gold, Answer: citing(fox, hen), Passages: []story.Passage{hen, fox}})
	report.Add(Result{Question: q, Gold: gold, Answer: citing(hen, fox), Passages: []story.Passage{hen, fox}})
	report.Add(Result{Question: q, Gold: gold, Answer: refusal, Passages: []story.Passage{hen}})
	report.Add(Result{Question: quiz.Question{Unanswerable: true, Explicit: true}, Answer: refusal})

	assert.Equal(t, "tiny", report.Model)
	for name, figure := range map[string][2]Mean{
		"not found":    {{0.5, 4}, report.NotFound},
		"answerable":   {{1.0 / 3, 3}, report.NotFoundAnswerable},
		"unanswerable": {{1, 1}, report.NotFoundUnanswerable},
		"cited":        {{1.0 / 3, 3}, report.CitationInEvidence},
		"answered":     {{0.5, 2}, report.CitationInEvidenceAnswered},
		"overlap":      {{2.0 / 3, 3}, report.PassagesOverlapEvidence},
		"held":         {{0, 3}, report.PassagesHoldAnswer},
		"right":        {{2.0 / 3, 3}, report.Right},
		"ROUGE-L":      {{2.0 / 3, 3}, report.RougeL},
	} {
		assert.InDelta(t, figure[0].Value, figure[1].Value, 1e-9, name)
		assert.Equal(t, figure[0].Count, figure[1].Count, name)
	}
}

func TestTypedQuestionsAreScoredByKind(t *testing.T) {
	said := func(text string) story.Answer { return story.Answer{Kind: story.KindPassages, Text: text} }
	refusal := story.Answer{Kind: story.KindNotFound, Text: "I couldn't find that in The Fox."}
	fact := quiz.Question{Kind: "fact", Accept: []string{"fox"}}
	yesOrNo := quiz.Question{Kind: quiz.KindYesOrNo, Accept: []string{"no"}}

	scores := Score([]Result{
		{Question: fact, Answer: said("The Foxes."), HeldPhrase: true},
		{Question: fact, Answer: refusal},
		{Question: yesOrNo, Answer: said("He has no idea."), HeldPhrase: true},
		{Question: quiz.Question{Kind: "unanswerable", Unanswerable: true}, Answer: refusal},
	})

	assert.InDelta(t, 0.5, scores.RightOverall.Value, 1e-9)
	assert.Equal(t, 3, scores.Right.Count)
	assert.Equal(t, Mean{0.5, 2}, scores.PassagesHoldPhrase)
	assert.Zero(t, scores.RougeL, "there are no references")
	assert.Equal(t, Mean{0.5, 2}, scores.Kinds["fact"].RightOverall)
	assert.Equal(t, Mean{0, 1}, scores.Kinds[quiz.KindYesOrNo].RightOverall)
	assert.Equal(t, Mean{1, 1}, scores.Kinds["unanswerable"].RightOverall)
}

func TestACachedReplyIsNotTimed(t *testing.T) {
	taking := func(ms float64, model string, cached bool) Result {
		return Result{Answer: story.Answer{Kind: story.KindPassages, Model: model, Cached: cached, Timings: story.Timings{Total: ms}}}
	}
	cached := taking(5, "tiny", true)

	assert.Equal(t, Mean{900, 1}, Score([]Result{cached, taking(900, "tiny", false)}).TotalMS)
	assert.Zero(t, Score([]Result{cached, taking(20, "", false)}).TotalMS, "an answer without the model is no measure of the rest")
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
