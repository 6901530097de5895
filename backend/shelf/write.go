package shelf

import (
	"context"
	"crypto/sha256"
	"fmt"

	"storyshelf/backend/answer"
	"storyshelf/backend/llm"
	"storyshelf/backend/story"
	"storyshelf/backend/tracing"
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
	var (
		pace  paceWatch
		phase = phases{ctx: ctx}
	)
	defer phase.leave()
	onUpdate := func(update story.Update) {
		if update.Text != "" && phase.name != story.StageWrite {
			update.Text = task.Prompt.Opening + update.Text
		}
		phase.see(update)
		pace.see(update)
		a.onUpdate(update)
	}
	if task.HasShortcuts() {
		phase.enter(story.StageRecall)
		if task, err = task.Shortest(ctx, client, onUpdate); err != nil {
			return reply, err
		}
	}
	a.lastRead.Store(&task.Read)
	if reply, err = task.Run(ctx, client, onUpdate); err == nil && reply.OutputTokens > 0 {
		latest := pace.pace(reply.Usage)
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

// key names an answer by its model, and by all else that it depends on.
func (a *asking) key(inputs ...any) string {
	return fmt.Sprintf("%s %x", a.plan().model.ID, sha256.Sum256(fmt.Appendf(nil, "%#v", inputs)))
}

// kept returns the answer about a story that was written under a key. Editing the story drops it.
func (a *asking) kept(ctx context.Context, storyID, key string) (reply story.Answer, found bool, err error) {
	reply, found, err = a.library.KeptAnswer(ctx, storyID, key)
	reply.Cached = found
	return reply, found, err
}

func (a *asking) writeAndKeep(ctx context.Context, task answer.Task, storyID, key string) (story.Answer, error) {
	reply, err := a.writeInTurn(ctx, task)
	if err != nil {
		return reply, err
	}
	return reply, a.library.KeepAnswer(context.WithoutCancel(ctx), storyID, key, reply)
}
