package shelf

import (
	"context"

	"storyshelf/backend/answer"
	"storyshelf/backend/llm"
	"storyshelf/backend/sched"
	"storyshelf/backend/story"
	"storyshelf/backend/understand"
	"storyshelf/models"
)

// Ask answers a question, and tells onUpdate of the passages, the model's
// progress and the text as they come. Cancelling ctx stops it.
func (s *Shelf) Ask(ctx context.Context, q story.Question, onUpdate func(story.Update)) (story.Answer, error) {
	var timings story.Timings
	watch := story.StartStopwatch()
	q, err := understand.Question(ctx, s.library, q)
	if err != nil {
		return story.Answer{}, err
	}
	plan := s.planCurrent
	if q.Model != "" {
		model, err := s.findModel(q.Model, story.ModelChat)
		if err != nil {
			return story.Answer{}, err
		}
		plan = s.planFor(model)
	}
	timings.Understand = watch.Lap()

	return sched.Get(ctx, s.cpu, func() (story.Answer, error) {
		if err := requireInstalled(s.store, plan().model); err != nil {
			return story.Answer{}, err
		}
		ranking, err := s.search(ctx, q, &timings)
		if err != nil {
			return story.Answer{}, err
		}
		notice := s.StoreStatus().Notice
		evidence := ranking.Evidence(s.chosen().Evidence)
		onUpdate(story.Update{Passages: evidence})

		watch.Lap()
		reply, err := s.write(ctx, plan, q.Text, evidence, func(update story.Update) {
			if update.Text != "" && timings.FirstToken == 0 {
				timings.FirstToken = watch.Total()
			}
			onUpdate(update)
		})
		timings.Generate, timings.Total = watch.Lap(), watch.Total()
		reply.Scope, reply.Notice, reply.Timings = q.Scope, notice, timings
		return reply, err
	})
}

// write has a chat model answer, and notes how fast it was.
func (s *Shelf) write(ctx context.Context, plan func() chatPlan, question string, evidence []story.Passage, onUpdate func(story.Update)) (reply story.Answer, err error) {
	err = s.chat.with(ctx, plan, func(model models.Model, client *llm.Client) (err error) {
		var watch paceWatch
		reply, err = answer.Write(ctx, client, question, evidence, func(update story.Update) {
			watch.see(update)
			onUpdate(update)
		})
		if reply.Model = model.ID; err == nil && reply.OutputTokens > 0 {
			s.speeds.add(speedKey(model.ID, s.threads()), watch.pace(reply.Usage))
		}
		return naming(model, err)
	})
	return reply, err
}
