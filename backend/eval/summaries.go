package eval

import (
	"cmp"
	"context"
	"time"

	"storyshelf/backend/quiz"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// Summariser is the part of a shelf that writes summaries.
type Summariser interface {
	Ask(ctx context.Context, q story.Question, onUpdate func(story.Update)) (story.Answer, error)
	SummariseOpening(ctx context.Context, storyID string, words int) (story.Answer, error)
}

// SummaryResult is one story, summarised both ways.
type SummaryResult struct {
	Story   string  `json:"story"`
	Summary Summary `json:"summary"`
	Opening Summary `json:"opening"`
}

// Summary is a summary with its scores, each against the reference that suits it best.
type Summary struct {
	story.Answer
	Rouge1 float64 `json:"rouge_1"`
	Rouge2 float64 `json:"rouge_2"`
	RougeL float64 `json:"rouge_l"`
	Words  int     `json:"words"`
	WallMS float64 `json:"wall_ms"` // timed from outside, so that both sides are timed alike
}

// Summarise asks for a story's plot, and then for the same from as many words of its opening.
// The instruction is the same, so the two prompts come to nearly as many tokens.
func Summarise(ctx context.Context, s Summariser, storyID string, plot quiz.Question) (result SummaryResult, err error) {
	result.Story = plot.Story
	result.Summary, err = scoreSummary(plot.Answers, func() (story.Answer, error) {
		return s.Ask(ctx, askOf(storyID, "Summarise it"), func(story.Update) {})
	})
	if err != nil {
		return result, err
	}
	if result.Summary.Kind != story.KindSummary || result.Summary.Coverage == nil {
		return result, story.Errorf(story.CodeInvalid, "The chat model wrote no summary of %s, so there is nothing to compare; leave that story out.", plot.Story)
	}
	result.Opening, err = scoreSummary(plot.Answers, func() (story.Answer, error) {
		return s.SummariseOpening(ctx, storyID, result.Summary.Coverage.WordsRead)
	})
	return result, err
}

func scoreSummary(references []string, write func() (story.Answer, error)) (Summary, error) {
	start := time.Now()
	answer, err := write()
	took := time.Since(start)
	return Summary{
		Answer: answer,
		Rouge1: bestOf(references, answer.Text, rougeN(1)),
		Rouge2: bestOf(references, answer.Text, rougeN(2)),
		RougeL: bestOf(references, answer.Text, rougeL),
		Words:  terms.Count(answer.Text),
		WallMS: took.Seconds() * 1000,
	}, err
}

// SummaryReport sets summaries of whole stories against summaries of their openings.
type SummaryReport struct {
	Model   string      `json:"model,omitempty"`
	Stories int         `json:"stories"`
	Summary SummarySide `json:"summary"`
	Opening SummarySide `json:"opening"`
}

// SummarySide sums up one way to summarise.
type SummarySide struct {
	Rouge1       Contest `json:"rouge_1"`
	Rouge2       Contest `json:"rouge_2"`
	RougeL       Contest `json:"rouge_l"`
	PromptTokens Mean    `json:"prompt_tokens"`
	OutputTokens Mean    `json:"output_tokens"`
	Words        Mean    `json:"words"`
	TotalMS      Mean    `json:"total_ms,omitzero"` // of those written afresh
}

// Contest is a mean score, with the number of stories on which it beat the other side's.
type Contest struct {
	Mean
	Won int `json:"won"`
}

// Add counts one more story.
func (r *SummaryReport) Add(result SummaryResult) {
	r.Stories++
	r.Model = cmp.Or(result.Summary.Model, r.Model)
	r.Summary.add(result.Summary, result.Opening)
	r.Opening.add(result.Opening, result.Summary)
}

func (s *SummarySide) add(own, rival Summary) {
	s.Rouge1.play(own.Rouge1, rival.Rouge1)
	s.Rouge2.play(own.Rouge2, rival.Rouge2)
	s.RougeL.play(own.RougeL, rival.RougeL)
	s.PromptTokens.add(float64(own.PromptTokens))
	s.OutputTokens.add(float64(own.OutputTokens))
	s.Words.add(float64(own.Words))
	if !own.Cached {
		s.TotalMS.add(own.WallMS)
	}
}

func (c *Contest) play(own, rival float64) {
	c.add(own)
	if own > rival {
		c.Won++
	}
}
