package shelf

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/cast"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// The words that the model reads for "Tell me more", and for a comparison, shared between its stories.
const (
	moreWords       = 400
	comparisonWords = 500
)

// task does all of an intent's work but the chat model's. It needs the CPU if the intent searches.
func (a *asking) task(ctx context.Context, intent understand.Intent) (answer.Task, error) {
	if intent.Settled != nil {
		return answer.Ready(*intent.Settled), nil
	}
	switch intent.Route {
	case story.RouteCatalogue:
		reply, err := catalogue.Answer(ctx, a.library, intent)
		return answer.Ready(reply), err
	case story.RouteEach:
		return answer.Ready(story.Answer{Kind: story.KindHelp, Text: "That asks something of each story in turn, which may take a while."}), nil
	}
	place, err := a.place(ctx, intent)
	if err != nil || intent.Scope.MatchesNothing() {
		return answer.Ready(answer.NotFound(place, nil)), err
	}
	if a.finder, err = a.retriever(ctx, a.library); err != nil {
		return answer.Task{}, err
	}
	switch intent.Route {
	case story.RouteCast:
		doc, err := a.library.Document(ctx, intent.Scope.Stories[0])
		return answer.Ready(cast.Answer(doc, intent.Chapters.Until(intent.Scope.UntilChapter))), err
	case story.RouteSummary:
		return a.summary(ctx, intent, place, 0)
	case story.RouteCompare:
		return a.comparison(ctx, intent, place)
	case story.RouteMore:
		return a.more(ctx, intent, place)
	case story.RouteMentions:
		found, err := a.finder.Mentions(ctx, intent)
		return answer.Ready(answer.Mentions(intent.Text, place, found)), err
	case story.RouteStories:
		return a.rankedStories(ctx, intent, place)
	}
	return a.question(ctx, intent, place)
}

func (a *asking) taskInTurn(ctx context.Context, intent understand.Intent) (answer.Task, error) {
	if !intent.Searches() {
		return a.task(ctx, intent)
	}
	return inTurn(ctx, a.cpu, func() (answer.Task, error) { return a.task(ctx, intent) })
}

func (a *asking) place(ctx context.Context, intent understand.Intent) (string, error) {
	if len(intent.Scope.Stories) != 1 {
		return answer.Place(intent, ""), nil
	}
	title, err := a.library.Title(ctx, intent.Scope.Stories[0])
	return answer.Place(intent, title), err
}

func (a *asking) question(ctx context.Context, intent understand.Intent, place string) (answer.Task, error) {
	ranking, err := a.finder.Find(ctx, intent)
	if err != nil {
		return answer.Task{}, err
	}
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	found := answer.Findings{Question: intent.Text, Place: place, Evidence: ranking.Evidence(a.chosen().Evidence), EvenDoubt: a.plan().model.EvenDoubt}
	if found.Unseen, err = a.finder.Unseen(ctx, intent); err != nil {
		return answer.Task{}, err
	}
	found.Known, err = a.known(ctx, intent, best(found.Evidence))
	return answer.Question(found), err
}

func (a *asking) rankedStories(ctx context.Context, intent understand.Intent, place string) (answer.Task, error) {
	best, err := a.finder.RankStories(ctx, intent)
	if err != nil {
		return answer.Task{}, err
	}
	all, err := a.library.Stories(ctx)
	byID := make(map[string]story.Story, len(all))
	for _, s := range all {
		byID[s.ID] = s
	}
	return answer.Ready(answer.Ranked(place, best, byID)), err
}

func (a *asking) summary(ctx context.Context, intent understand.Intent, place string, round int) (answer.Task, error) {
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	doc, err := a.library.Document(ctx, intent.Scope.Stories[0])
	extract := retrieve.KeyPassages(doc, intent, a.summaryWords(), round)
	return answer.Summary(intent, place, extract), err
}

// summaryWords leaves room for the summary in a small context, at two tokens to a word.
func (a *asking) summaryWords() int {
	return min(answer.SummaryWords, a.chosen().ContextSize/2-answer.SummaryTokens)
}

func (a *asking) comparison(ctx context.Context, intent understand.Intent, place string) (answer.Task, error) {
	found := answer.Findings{Place: place}
	var titles []string
	words := comparisonWords / len(intent.Scope.Stories)
	for _, id := range intent.Scope.Stories {
		doc, err := a.library.Document(ctx, id)
		if err != nil {
			return answer.Task{}, err
		}
		titles = append(titles, doc.Title)
		if intent.Text == "" || intent.Part != "" {
			found.Evidence = append(found.Evidence, retrieve.KeyPassages(doc, intent, words, 0).Passages...)
			continue
		}
		ofOne := intent
		ofOne.Scope.Stories = []string{id}
		ranking, err := a.finder.Find(ctx, ofOne)
		if err != nil {
			return answer.Task{}, err
		}
		found.Evidence = append(found.Evidence, ranking.Widest(words, nil)...)
	}
	found.Question = answer.ComparisonQuestion(intent, titles)
	return answer.Comparison(found), nil
}

// more widens the last answer, with passages that no earlier "Tell me more" has cited.
func (a *asking) more(ctx context.Context, intent understand.Intent, place string) (answer.Task, error) {
	thread := understand.Thread(a.earlier)
	if len(intent.Scope.Stories) == 1 && (intent.Text == "" || len(thread) > 0 && thread[0].Route == story.RouteSummary) {
		summaries := slices.DeleteFunc(thread, func(earlier story.Answer) bool { return earlier.Kind != story.KindSummary })
		task, err := a.summary(ctx, intent, place, len(summaries))
		if !task.NeedsModel() {
			task = answer.Ready(answer.NoMore(place, nil))
		}
		return task, err
	}
	if intent.Text == "" {
		return answer.Ready(story.Answer{Kind: story.KindHelp, Text: "There is no more to that answer. Ask about one of the stories, or for a summary of it."}), nil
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
	ranking, err := a.finder.Find(ctx, intent)
	found := answer.Findings{Question: intent.Text, Place: place, Evidence: ranking.Widest(moreWords, used)}
	return answer.More(found, strings.Join(said, "\n\n")), err
}

// SummariseOpening is the baseline that summaries are measured against: the
// same request, made of the story's first so many words.
func (s *Shelf) SummariseOpening(ctx context.Context, storyID string, words int) (story.Answer, error) {
	a := s.newAsking(func(story.Update) {})
	doc, err := s.library.Document(ctx, storyID)
	if err != nil {
		return story.Answer{}, err
	}
	return s.traced(ctx, func(ctx context.Context) (story.Answer, error) {
		reply, err := a.writeInTurn(ctx, answer.Summary(understand.Intent{}, doc.Title, retrieve.Opening(doc, words)))
		if err != nil {
			return reply, err
		}
		return a.stamped(ctx, reply, understand.Intent{Route: story.RouteSummary})
	})
}
