package ask

import (
	"context"
	"crypto/sha256"
	"fmt"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/story"
)

// shelfMark is where the library keeps an answer. Editing the story drops it.
type shelfMark struct{ storyID, key string }

// markOf names an answer about a story by its model, and by all else that it depends on.
func (q question) markOf(storyID string, inputs ...any) shelfMark {
	return shelfMark{storyID, fmt.Sprintf("%s %x", q.chosen.Chat.ID, sha256.Sum256(fmt.Appendf(nil, "%#v", inputs)))}
}

// writeOnce is write, unless the same answer has been written before.
func (a *Asker) writeOnce(ctx context.Context, q question, task answer.Task, onUpdate func(story.Update)) (story.Answer, error) {
	mark := q.markOf(task.Evidence[0].StoryID, task.Prompt, task.Evidence, q.Scope.UntilChapter, q.checker != nil)
	if reply, found, err := a.kept(ctx, mark); found || err != nil {
		return reply, err
	}
	return a.writeAndKeep(ctx, q, task, mark, onUpdate)
}

func (a *Asker) kept(ctx context.Context, mark shelfMark) (reply story.Answer, found bool, err error) {
	reply, found, err = a.Library.KeptAnswer(ctx, mark.storyID, mark.key)
	reply.Cached, reply.KeptAs = found, mark.key
	return reply, found, err
}

func (a *Asker) writeAndKeep(ctx context.Context, q question, task answer.Task, mark shelfMark, onUpdate func(story.Update)) (story.Answer, error) {
	reply, err := a.write(ctx, q.chosen, task, onUpdate)
	if reply.KeptAs = mark.key; err == nil {
		// On a full or read-only disk, the answer is still worth having once.
		_ = a.Library.KeepAnswer(context.WithoutCancel(ctx), mark.storyID, mark.key, reply)
	}
	return reply, err
}
