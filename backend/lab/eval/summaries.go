package eval

import (
	"cmp"
	"context"
	"time"

	"storyshelf/backend/ask"
	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

const summaryRequest = "Summarise it"

// Summariser is the part of a shelf that writes summaries.
type Summariser interface {
	SummarisePassages(ctx context.Context, storyID string) (summary story.Answer, words int, err error)
	SummariseOpening(ctx context.Context, storyID string, words int) (story.Answer, error)
}

// Summaries is the Summariser of a shelf.
type Summaries struct{ *ask.Asker }

// SummarisePassages is the summary of a story with no guide, before the checker has thinned it, and the number of words that it was written from.
func (s Summaries) SummarisePassages(ctx context.Context, storyID string) (summary story.Answer, words int, err error) {
	summary, err = s.summarise(ctx, storyID, func(doc story.Document) retrieve.Extract {
		extract := retrieve.KeyPassages(doc, understand.Intent{}, answer.SummaryWords, 0)
		words = extract.WordsRead
		return extract
	})
	return summary, words, err
}

// SummariseOpening is the baseline that summaries are measured against: the
// same request, made of the story's first so many words.
func (s Summaries) SummariseOpening(ctx context.Context, storyID string, words int) (story.Answer, error) {
	return s.summarise(ctx, storyID, func(doc story.Document) retrieve.Extract { return retrieve.Opening(doc, words) })
}

func (s Summaries) summarise(ctx context.Context, storyID string, extract func(story.Document) retrieve.Extract) (story.Answer, error) {
	doc, err := s.Library.Document(ctx, storyID)
	if err != nil {
		return story.Answer{}, err
	}
	reply, err := s.Write(ctx, answer.Summary(understand.Intent{}, doc.Title, extract(doc), nil))
	reply.Route = story.RouteSummary
	return reply, err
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
	WallMS float64 `json:"wall_ms"` // timed from outside, so that both sides are timed alike; 0 if Cached
}

// Summarise asks for a story's plot, and then for the same from as many words of its opening.
// The instruction is the same, so the two prompts come to nearly as many tokens.
func Summarise(ctx context.Context, s Summariser, storyID string, plot quiz.Question) (result SummaryResult, err error) {
	result.Story = plot.Story
	var words int
	result.Summary, err = scoreSummary(plot.Answers, func() (summary story.Answer, err error) {
		summary, words, err = s.SummarisePassages(ctx, storyID)
		return summary, err
	})
	if err != nil {
		return result, err
	}
	if words == 0 {
		return result, story.Errorf(story.CodeInvalid, "The chat model was asked for no summary of %s, so there is nothing to compare; leave that story out.", plot.Story)
	}
	result.Opening, err = scoreSummary(plot.Answers, func() (story.Answer, error) {
		return s.SummariseOpening(ctx, storyID, words)
	})
	return result, err
}

func scoreSummary(references []string, write func() (story.Answer, error)) (Summary, error) {
	start := time.Now()
	answer, err := write()
	took := time.Since(start)
	if answer.Cached {
		answer, took = untimed(answer), 0
	}
	text := scoredText(answer)
	return Summary{
		Answer: answer,
		Rouge1: bestOf(references, text, rougeN(1)),
		Rouge2: bestOf(references, text, rougeN(2)),
		RougeL: bestOf(references, text, rougeL),
		Words:  terms.Count(text),
		WallMS: milliseconds(took),
	}, err
}

// SummaryReport sets summaries of whole stories against summaries of their openings.
type SummaryReport struct {
	Model   string      `json:"model,omitempty"`
	Stories int         `json:"stories"`
	Summary SummarySide `json:"summary"`
	Opening SummarySide `json:"opening"`
	Saved
}

// SummarySide sums up one way to summarise.
type SummarySide struct {
	Rouge1       Contest `json:"rouge_1"`
	Rouge2       Contest `json:"rouge_2"`
	RougeL       Contest `json:"rouge_l"`
	PromptTokens Mean    `json:"prompt_tokens"`
	OutputTokens Mean    `json:"output_tokens"`
	Words        Mean    `json:"words"`
	NotFound     Mean    `json:"not_found"`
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
	s.NotFound.tally(own.Kind == story.KindNotFound)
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
