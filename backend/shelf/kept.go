package shelf

import (
	"context"
	"crypto/sha256"
	"fmt"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/story"
)

// key names an answer by its model, and by all else that it depends on.
func (a *asking) key(inputs ...any) string {
	return fmt.Sprintf("%s %x", a.plan().model.ID, sha256.Sum256(fmt.Appendf(nil, "%#v", inputs)))
}

// kept returns the answer about a story that was written under a key. Editing the story drops it.
func (a *asking) kept(ctx context.Context, storyID, key string) (reply story.Answer, found bool, err error) {
	reply, found, err = a.Shelf.library.KeptAnswer(ctx, storyID, key)
	reply.Cached, reply.KeptAs = found, key
	return reply, found, err
}

func (a *asking) writeAndKeep(ctx context.Context, task answer.Task, storyID, key string) (story.Answer, error) {
	reply, err := a.writeInTurn(ctx, task)
	if reply.KeptAs = key; err == nil {
		// On a full or read-only disk, the answer is still worth having once.
		_ = a.Shelf.library.KeepAnswer(context.WithoutCancel(ctx), storyID, key, reply)
	}
	return reply, err
}
