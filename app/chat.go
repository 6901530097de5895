package app

import (
	"cmp"
	"context"

	"storyshelf/backend/samples"
	"storyshelf/backend/story"
)

// Ask answers a question. The task reports a story.Update that holds
// everything so far: how it was read, the passages, the latest progress, and all of the text or rows.
func (a *App) Ask(task string, question story.Question) (story.Answer, error) {
	draft := newsOf[story.Update](a, task)
	defer draft.flush()
	return runTask(a, task, func(ctx context.Context, o *opening) (story.Answer, error) {
		return o.shelf.Asker.Ask(ctx, question, func(next story.Update) {
			draft.update(func(soFar *story.Update) { merge(soFar, next) })
		})
	})
}

func merge(soFar *story.Update, next story.Update) {
	soFar.Gist = cmp.Or(next.Gist, soFar.Gist)
	soFar.Understood = cmp.Or(next.Understood, soFar.Understood)
	soFar.Quote = cmp.Or(next.Quote, soFar.Quote)
	soFar.Rows = story.WithRows(soFar.Rows, next.Rows)
	if next.Passages != nil {
		soFar.Passages = next.Passages
	}
	soFar.Progress = next.Progress // any other news means that its step is over
	soFar.Text += next.Text
}

// EstimateEach tells how long it would take to ask a question of each story in its scope.
func (a *App) EstimateEach(question story.Question) (story.Estimate, error) {
	return get(a, func(o *opening) (story.Estimate, error) { return o.shelf.Asker.EstimateEach(o.ctx, question) })
}

// SuggestQuestions returns ready-made questions for a scope, if it has any.
func (a *App) SuggestQuestions(scope story.Scope) ([]story.Question, error) {
	return get(a, func(o *opening) ([]story.Question, error) {
		inScope, err := o.shelf.Desk.List(o.ctx, scope)
		if err != nil {
			return nil, err
		}
		return samples.Suggestions(o.ctx, inScope)
	})
}

// ReadAhead has the chat model read a story while nothing else needs it.
func (a *App) ReadAhead(task string, plan story.AheadPlan) (story.AheadReport, error) {
	return runTask(a, task, func(ctx context.Context, o *opening) (story.AheadReport, error) {
		return o.shelf.Asker.ReadAhead(ctx, plan, nil)
	})
}
