package eval

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// GuideResult is a story's synopsis from its guide, beside a summary of the same length that was written without one.
type GuideResult struct {
	Story string  `json:"story"`
	Guide Summary `json:"guide"`
	Rival Summary `json:"rival"`
}

// Guide makes a story's guide. Its rival is the summary from key passages, or else that of the opening.
func Guide(ctx context.Context, s *shelf.Shelf, storyID string, plot quiz.Question, ofOpening bool, report func(story.Progress)) (result GuideResult, err error) {
	result.Story = plot.Story
	if err := s.Guides.Make(ctx, story.GuideRequest{Story: storyID}, report); err != nil {
		return result, err
	}
	rivals := Summaries{Asker: s.Asker}
	result.Rival, err = scoreSummary(plot.Answers, func() (story.Answer, error) {
		if ofOpening {
			return rivals.SummariseOpening(ctx, storyID, answer.SummaryWords)
		}
		reply, _, err := rivals.SummarisePassages(ctx, storyID)
		return reply, err
	})
	if err != nil {
		return result, err
	}
	result.Guide, err = scoreSummary(plot.Answers, func() (story.Answer, error) {
		book, err := s.Guides.Book(ctx, story.GuideRequest{Story: storyID})
		return story.Answer{Kind: story.KindSummary, Text: story.Told(book.InWords(result.Rival.Words))}, err
	})
	return result, err
}

// GuideReport sets synopses against their rivals.
type GuideReport struct {
	Model   string      `json:"model,omitempty"`
	Stories int         `json:"stories"`
	Guide   SummarySide `json:"guide"`
	Rival   SummarySide `json:"rival"`
	Saved
}

// Add counts one more story.
func (r *GuideReport) Add(result GuideResult) {
	r.Stories, r.Model = r.Stories+1, result.Rival.Model
	r.Guide.add(result.Guide, result.Rival)
	r.Rival.add(result.Rival, result.Guide)
}

// Mark is that of the synopsis.
func (r GuideResult) Mark() Mark { return SummaryResult{Story: r.Story, Summary: r.Guide}.Mark() }
