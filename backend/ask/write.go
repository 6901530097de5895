package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/model"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
)

// Write finishes a task whose evidence was gathered elsewhere.
func (a *Asker) Write(ctx context.Context, task answer.Task) (story.Answer, error) {
	chosen := a.Models.Chosen()
	return a.traced(ctx, chosen, func(ctx context.Context) (story.Answer, error) {
		return a.write(ctx, chosen, task, func(story.Update) {})
	})
}

// write finishes a task, with the chat model if it needs that.
func (a *Asker) write(ctx context.Context, chosen model.Choices, task answer.Task, onUpdate func(story.Update)) (story.Answer, error) {
	if !task.NeedsModel() {
		return task.Run(ctx, nil, nil)
	}
	return inTurnIf(ctx, a.Jobs, true, func(ctx context.Context) (reply story.Answer, err error) {
		ctx, end := tracing.Stage(ctx, story.StageGenerate)
		defer end()
		_, endWait := tracing.Stage(ctx, story.StageWait) // the model may still be warming up
		defer endWait()
		err = a.Models.WithChat(ctx, chosen, func(client *llm.Client) (err error) {
			endWait()
			reply, err = a.generate(ctx, chosen, task, client, onUpdate)
			return err
		})
		reply.Model = chosen.Chat.ID
		return reply, err
	})
}

// generate takes any shortcut that the model's memory allows, and notes how fast the model was.
func (a *Asker) generate(ctx context.Context, chosen model.Choices, task answer.Task, client *llm.Client, onUpdate func(story.Update)) (reply story.Answer, err error) {
	phase := phases{ctx: ctx}
	defer phase.leave()
	relay := func(update story.Update) {
		phase.see(update)
		onUpdate(update)
	}
	if task.HasShortcuts() {
		phase.enter(story.StageRecall)
		if task, err = task.Shortest(ctx, client, relay); err != nil {
			return reply, err
		}
	}
	a.Memory.lastRead.Store(&task.Read)
	timed := &model.Paced{Generator: client}
	if reply, err = task.Run(ctx, timed, relay); err == nil && timed.Pace != nil {
		latest := *timed.Pace
		if task.Recalled {
			latest.Read, latest.ReadSeconds = 0, 0 // A question alone is read at half the usual rate.
		}
		a.Models.NotePace(chosen, latest)
	}
	return reply, err
}
