// Package ask takes a question from its words to its answer. This file has the stages in
// order, and routes.go says which file gathers the evidence for each kind of question.
package ask

import (
	"context"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/stores"
)

// Asker answers questions and searches. It is safe for concurrent use.
type Asker struct {
	Library *library.Library
	Vectors *stores.Stores
	Models  *model.Manager
	Jobs    *jobs.Runner
	Tracer  *tracing.Tracer
	Memory  *Memory
}

// Ask answers a question, and tells onUpdate how it was read, and of the passages, the
// model's progress and the text as they come. Cancelling ctx stops it; a question
// that is asked of each story then returns its table as far as it has come.
func (a *Asker) Ask(ctx context.Context, asked story.Question, onUpdate func(story.Update)) (story.Answer, error) {
	// The settings are read here, and hold for the whole answer.
	chosen, err := a.Models.ChooseFor(asked)
	if err != nil {
		return story.Answer{}, err
	}
	reply, err := a.traced(ctx, chosen, func(ctx context.Context) (reply story.Answer, err error) {
		// 1. Understand: which route, which stories, and how far they may be told.
		q, err := a.understand(ctx, chosen, asked)
		if err != nil {
			return reply, err
		}
		onUpdate(story.Update{Gist: &story.Gist{Route: q.Route, Chips: q.Chips}})

		// 2 and 3. Gather and write, once or for each story.
		if asked.Each && q.Settled == nil {
			reply, err = a.table(ctx, q, onUpdate)
		} else {
			reply, err = a.answer(ctx, q, onUpdate)
		}
		if err != nil {
			return reply, err
		}

		// 4. Say how the question was read, and what the answer leaves out.
		return a.annotate(ctx, q, reply)
	})

	// 5. Save it in its chat.
	if err == nil && (asked.Save || asked.Chat != "") {
		reply.Chat, reply.Turn, err = a.Library.SaveTurn(context.WithoutCancel(ctx), asked, reply)
	}
	return reply, err
}

func (a *Asker) answer(ctx context.Context, q question, onUpdate func(story.Update)) (story.Answer, error) {
	if err := a.requireModel(q); err != nil {
		return story.Answer{}, err
	}
	q.onProgress = func(p story.Progress) { onUpdate(story.Update{Progress: &p}) }
	// One turn at the CPU, so that no background work comes between the passages and the answer.
	return inTurnIf(ctx, a.Jobs, q.route().searches, func(ctx context.Context) (story.Answer, error) {
		// 2. Gather: the route finds the evidence, and words the prompt.
		task, err := q.gather(ctx)
		if err != nil {
			return story.Answer{}, err
		}
		if understood := understand.Shown(task.Understood, q.asked.Text); understood != "" {
			onUpdate(story.Update{Understood: understood})
		}
		if len(task.Evidence) > 0 {
			onUpdate(story.Update{Passages: task.Evidence})
		}
		if task.Quote != nil {
			onUpdate(story.Update{Quote: task.Quote})
		}

		// 3. Write: the chat model replies, and the task checks and cites the reply.
		if q.route().kept && task.NeedsModel() {
			return a.writeOnce(ctx, q, task, onUpdate)
		}
		return a.write(ctx, q.chosen, task, onUpdate)
	})
}

// requireModel fails before any passage is shown for an answer that cannot be written.
func (a *Asker) requireModel(q question) error {
	if q.asked.Quote && q.Route == story.RoutePassages {
		return a.Models.RequireReader()
	}
	if !q.route().writes {
		return nil
	}
	return a.Models.Require(q.chosen.Chat)
}
