package ask

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// passages gives a short answer from the few passages that best fit the question.
func passages(ctx context.Context, q question, place string) (answer.Task, error) {
	ranking, err := q.finder.Find(ctx, q.Intent)
	if err != nil {
		return answer.Task{}, err
	}
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	found := answer.Findings{Question: q.Text, Place: place, Evidence: ranking.Evidence(q.chosen.Evidence), EvenDoubt: q.chosen.Chat.EvenDoubt}
	if found.Unseen, err = q.finder.Unseen(ctx, q.Intent); err != nil {
		return answer.Task{}, err
	}
	found.Known, err = q.known(ctx, best(found.Evidence))
	return answer.Question(found), err
}

func best(passages []story.Passage) *story.Passage {
	if len(passages) == 0 {
		return nil
	}
	return new(slices.MaxFunc(passages, func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) }))
}
