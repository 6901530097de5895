package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// summary sums up a story, or some of its chapters, from passages spread over it.
func summary(ctx context.Context, q question, place string) (answer.Task, error) {
	return furtherSummary(ctx, q, place, 0)
}

// furtherSummary leaves out the passages that so many earlier summaries have used.
func furtherSummary(ctx context.Context, q question, place string, earlier int) (answer.Task, error) {
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	// A small context must keep room for the summary, at two tokens to a word.
	words := min(answer.SummaryWords, q.chosen.ContextSize/2-answer.SummaryTokens)
	doc, err := q.library.Document(ctx, q.Scope.Stories[0])
	return answer.Summary(q.Intent, place, retrieve.KeyPassages(doc, q.Intent, words, earlier)), err
}
