package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/retell"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// summary sums up a story, or some of its chapters: from its guide, or else from passages spread over it.
func summary(ctx context.Context, q question, place string) (task answer.Task, err error) {
	if q.Text != "" || q.Part != "" {
		return furtherSummary(ctx, q, place, 0)
	}
	id := q.Scope.Stories[0]
	if q.Form == understand.FormSoFar && q.Chapters == (story.Chapters{}) {
		if q, err = q.toPlace(ctx, id); err != nil {
			return task, err
		}
		switch limit := q.library.Limit(id); {
		case limit.Source == story.LimitOfPlace && limit.End == 0:
			return help("I don't know how far you have read. Name a chapter, as in “catch me up to chapter 5”, or ask for a summary of it all."), nil
		case limit.Source == story.LimitOfPlace:
			place = "what you have read"
		}
	}
	book, err := retell.Open(ctx, q.library, id, q.chosen.Chat.ID)
	if err != nil {
		return task, err
	}
	if reply, told := book.In(q.Chapters).Answer(q.Form); told {
		return answer.Ready(reply), nil
	}
	return furtherSummary(ctx, q, place, 0)
}

// toPlace withholds a story from where it has been read to.
func (q question) toPlace(ctx context.Context, id string) (question, error) {
	found, err := lookup.One(ctx, q.library, id)
	if err == nil {
		q.library, err = q.library.ToPlace(ctx, found)
		q.Scope.UntilChapter = q.library.Limit(id).Chapter
	}
	return q, err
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
