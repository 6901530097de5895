package ask

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/retell"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// summary sums up a story, or some of its chapters: from its guide, or else from passages spread over it.
func summary(ctx context.Context, q question, place string) (answer.Task, error) {
	if q.Text != "" || q.Part != "" {
		return furtherSummary(ctx, q, place, 0)
	}
	book, err := retell.Open(ctx, q.library, q.Scope.Stories[0], q.chosen.Chat.ID)
	if err != nil {
		return answer.Task{}, err
	}
	if reply, told := book.In(q.Chapters).Answer(q.Form, q.SoFar); told {
		return answer.Ready(reply), nil
	}
	return furtherSummary(ctx, q, place, 0)
}

// stopAtPlace withholds what is unread from a summary of the story so far, and from any more that is told of it.
func (q *question) stopAtPlace(ctx context.Context) error {
	thread := understand.Thread(q.earlier)
	atPlace := func(limit story.Limit) bool { return limit.Source == story.LimitOfPlace }
	goesOn := q.Route == story.RouteMore && len(thread) > 0 && thread[0].Route == story.RouteSummary && slices.ContainsFunc(thread[0].Limits, atPlace)
	if q.Settled != nil || len(q.Scope.Stories) != 1 || !goesOn && (!q.SoFar || q.Chapters != story.Chapters{}) {
		return nil
	}
	found, err := lookup.One(ctx, q.library, q.Scope.Stories[0])
	if err != nil {
		return err
	}
	if q.library.Reached(found) == 0 {
		q.Settled = &story.Answer{Kind: story.KindHelp, Text: "I don't know how far you have read. Name a chapter, as in “catch me up to chapter 5”, or ask for a summary of it all."}
		return nil
	}
	q.library, err = q.library.ToPlace(ctx, found)
	q.Scope.UntilChapter = cmp.Or(q.library.Limit(found.ID).Chapter, q.Scope.UntilChapter)
	return err
}

// furtherSummary leaves out the passages that so many earlier summaries have used.
func furtherSummary(ctx context.Context, q question, place string, earlier int) (answer.Task, error) {
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	// A small context must keep room for the summary, at two tokens to a word.
	words := min(answer.SummaryWords, q.chosen.ContextSize/2-answer.SummaryTokens)
	doc, err := q.library.Document(ctx, q.Scope.Stories[0])
	return answer.Summary(q.Intent, place, retrieve.KeyPassages(doc, q.Intent, words, earlier), q.checker), err
}
