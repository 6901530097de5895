package shelf

import (
	"context"
	"crypto/sha256"
	"fmt"

	"storyshelf/backend/answer"
	"storyshelf/backend/llm"
	"storyshelf/backend/sched"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// write finishes a task, and notes how fast the chat model was. It needs the CPU if the task needs that model.
func (a *asking) write(ctx context.Context, task answer.Task) (reply story.Answer, err error) {
	if !task.NeedsModel() {
		return task.Run(ctx, nil, nil)
	}
	a.watch.Lap()
	err = a.chat.with(ctx, a.plan, func(model models.Model, client *llm.Client) (err error) {
		var watch paceWatch
		reply, err = task.Run(ctx, client, func(update story.Update) {
			if update.Text != "" && a.timings.FirstToken == 0 {
				a.timings.FirstToken = a.watch.Total()
				update.Text = task.Prompt.Opening + update.Text
			}
			watch.see(update)
			a.onUpdate(update)
		})
		if reply.Model = model.ID; err == nil && reply.OutputTokens > 0 {
			a.speeds.add(speedKey(model.ID, a.threads()), watch.pace(reply.Usage))
		}
		return naming(model, err)
	})
	a.timings.Generate += a.watch.Lap()
	return reply, err
}

func (a *asking) writeInTurn(ctx context.Context, task answer.Task) (story.Answer, error) {
	return sched.Get(ctx, a.cpu, func() (story.Answer, error) { return a.write(ctx, task) })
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
