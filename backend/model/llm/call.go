package llm

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

// call waits for its turn, then sees a request through.
func (c *Client) call(ctx context.Context, request wire.Request, onUpdate func(story.Update)) (wire.Reply, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(c.open, cancel)()
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
	}
	if err := cmp.Or(ctx.Err(), c.open.Err()); err != nil {
		return wire.Reply{}, err
	}

	request.Options = c.options
	reply, err := c.attempt(ctx, request, onUpdate)
	if died, ok := errors.AsType[*deathError](err); ok && !died.working {
		// It died or stalled while idle, which is no reason to fail this request.
		reply, err = c.attempt(ctx, request, onUpdate)
	}
	return reply, explainDeath(err, "The chat model", "ask again, and if it keeps happening close other programs or choose a smaller model")
}

// attempt sends a request to the worker, which it starts if need be.
func (c *Client) attempt(ctx context.Context, request wire.Request, onUpdate func(story.Update)) (reply wire.Reply, err error) {
	if request.Op != wire.OpEngine {
		if err := c.checkModel(); err != nil {
			return reply, err
		}
	}
	if c.worker == nil {
		if c.worker, err = dial(c.patience); err != nil {
			return reply, err
		}
	}
	reply, err = c.worker.exchange(ctx, request, onUpdate)
	if err == nil || errors.Is(err, ctx.Err()) || story.Is(err, story.CodeInvalid) {
		return reply, err
	}

	// After any other failure the native state cannot be trusted.
	loaded := c.loaded
	c.dismiss()
	if now, statErr := os.Stat(c.options.ModelPath); statErr == nil && loaded != nil && now.Size() < loaded.Size() {
		// Touching the lost part of a mapped file kills a process.
		return reply, wire.Damaged(c.options.ModelPath)
	}
	return reply, err
}

// checkModel dismisses a worker whose model file has changed underneath it.
func (c *Client) checkModel() error {
	now, err := os.Stat(c.options.ModelPath)
	if c.loaded != nil && (err != nil || !unchanged(c.loaded, now)) {
		c.dismiss()
	}
	if errors.Is(err, fs.ErrNotExist) {
		return story.Errorf(story.CodeModelMissing,
			"The chat model is not installed; run `storyshelf setup`, or download it in the window.").Because(err)
	}
	c.loaded = now
	return err
}

func unchanged(before, now os.FileInfo) bool {
	return os.SameFile(before, now) && before.Size() == now.Size() && before.ModTime().Equal(now.ModTime())
}

func (c *Client) dismiss() {
	if c.worker != nil {
		c.worker.close()
	}
	c.worker, c.loaded = nil, nil
}
