package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/literal"
	"storyshelf/backend/ask/similar"
	"storyshelf/backend/guide/cast"
	"storyshelf/backend/story"
)

// These routes answer with a list, and need no chat model.

func mentions(ctx context.Context, q question, place string) (answer.Task, error) {
	reply, err := literal.Answer(ctx, q.library, q.Intent, place)
	return answer.Ready(reply), err
}

func mentionsByMeaning(ctx context.Context, q question, place string) (answer.Task, error) {
	found, err := q.finder.Search.Mentions(ctx, q.Intent)
	return answer.Ready(answer.Mentions(q.Text, place, found)), err
}

func rankedStories(ctx context.Context, q question, place string) (answer.Task, error) {
	best, err := q.finder.Search.RankStories(ctx, q.Intent)
	if err != nil {
		return answer.Task{}, err
	}
	all, err := q.library.Stories(ctx)
	byID := make(map[string]story.Story, len(all))
	for _, s := range all {
		byID[s.ID] = s
	}
	return answer.Ready(answer.Ranked(place, best, byID)), err
}

func storiesLike(ctx context.Context, q question, _ string) (answer.Task, error) {
	reply, err := similar.Answer(ctx, q.library, q.Intent)
	return answer.Ready(reply), err
}

func characters(ctx context.Context, q question, _ string) (answer.Task, error) {
	doc, err := q.library.Document(ctx, q.Scope.Stories[0])
	return answer.Ready(cast.Answer(doc, q.Chapters.Until(q.Scope.UntilChapter))), err
}
