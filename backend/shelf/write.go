package shelf

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// write finishes a task, and notes how fast the chat model was. It needs the CPU if the task needs that model.
func (a *asking) write(ctx context.Context, task answer.Task) (reply story.Answer, err error) {
	if !task.NeedsModel() {
		return task.Run(ctx, nil, nil)
	}
	ctx, end := tracing.Stage(ctx, story.StageGenerate)
	defer end()
	_, endWait := tracing.Stage(ctx, story.StageWait) // the model may still be warming up
	defer endWait()
	err = a.chat.with(ctx, a.plan, func(model models.Model, client *llm.Client) (err error) {
		endWait()
		reply, err = a.generate(ctx, task, model, client)
		reply.Model = model.ID
		return naming(model, err)
	})
	return reply, err
}

func (a *asking) generate(ctx context.Context, task answer.Task, model models.Model, client *llm.Client) (reply story.Answer, err error) {
	phase := phases{ctx: ctx}
	defer phase.leave()
	onUpdate := func(update story.Update) {
		if update.Text != "" && !phase.writing() {
			update.Text = task.Prompt.Opening + update.Text
		}
		phase.see(update)
		a.onUpdate(update)
	}
	if task.HasShortcuts() {
		phase.enter(story.StageRecall)
		if task, err = task.Shortest(ctx, client, onUpdate); err != nil {
			return reply, err
		}
	}
	a.lastRead.Store(&task.Read)
	if reply, err = task.Run(ctx, client, onUpdate); err == nil && phase.writing() {
		latest := phase.pace(reply.Usage)
		if task.Prompt.Known != "" {
			latest.Read, latest.ReadSeconds = 0, 0 // A question alone is read at half the usual rate.
		}
		a.speeds.add(speedKey(model.ID, a.threads()), latest)
	}
	return reply, err
}

func (a *asking) writeInTurn(ctx context.Context, task answer.Task) (story.Answer, error) {
	return inTurn(ctx, a.cpu, func() (story.Answer, error) { return a.write(ctx, task) })
}
