package ask

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// moreWords are what the model reads for "Tell me more".
const moreWords = 400

// more widens the last answer, with passages that no earlier "Tell me more" has cited.
func more(ctx context.Context, q question, place string) (answer.Task, error) {
	thread := understand.Thread(q.earlier)
	if len(q.Scope.Stories) == 1 && (q.Text == "" || len(thread) > 0 && thread[0].Route == story.RouteSummary) {
		summaries := slices.DeleteFunc(thread, func(earlier story.Answer) bool { return earlier.Kind != story.KindSummary })
		task, err := furtherSummary(ctx, q, place, len(summaries))
		if !task.NeedsModel() {
			task = answer.Ready(answer.NoMore(place, nil))
		}
		return task, err
	}
	if q.Text == "" {
		return help("There is no more to that answer. Ask about one of the stories, or for a summary of it."), nil
	}
	var (
		said []string
		used []story.Passage
	)
	for _, earlier := range thread {
		said = append(said, earlier.Text)
		if earlier.Route == story.RouteMore {
			used = slices.Concat(used, earlier.Citations)
		}
	}
	ranking, err := q.finder.Search.Find(ctx, q.Intent)
	found := answer.Findings{Question: q.Text, Place: place, Evidence: ranking.Widest(moreWords, used)}
	return answer.More(found, strings.Join(said, "\n\n")), err
}
