package model

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"storyshelf/backend/model/llm"
)

// chatPlan is how a chat model is to be run.
type chatPlan struct {
	options     llm.Options
	unloadAfter time.Duration // 0 for never
}

// chat keeps at most one chat model in memory.
type chat struct {
	turn *semaphore.Weighted

	mu        sync.Mutex
	client    *llm.Client
	options   llm.Options
	idle      *time.Timer
	closed    bool
	endSwitch context.CancelFunc
	switched  <-chan struct{} // closed when the last switch has ended
}

func newChat() *chat { return &chat{turn: semaphore.NewWeighted(1)} }

// with runs work on a model, when no other work has one.
func (c *chat) with(ctx context.Context, plan chatPlan, work func(*llm.Client) error) error {
	if err := c.turn.Acquire(ctx, 1); err != nil {
		return err
	}
	defer c.turn.Release(1)
	client, err := c.clientFor(plan.options)
	if err != nil {
		return err
	}
	defer c.unloadAfter(plan.unloadAfter)
	return work(client)
}

// clientFor returns the old model's memory before a new one can take any.
func (c *chat) clientFor(options llm.Options) (*llm.Client, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closed {
		return nil, context.Canceled
	}
	if c.client == nil || c.options != options {
		c.unload()
		c.client, c.options = llm.New(options), options
	}
	return c.client, nil
}

func (c *chat) unloadAfter(wait time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.idle != nil {
		c.idle.Stop()
	}
	if wait > 0 && !c.closed {
		c.idle = time.AfterFunc(wait, func() { c.unloadIdle(func(string) bool { return true }) })
	}
}

// unloadIdle frees the model if it is not at work and its file is one that matches.
func (c *chat) unloadIdle(matches func(modelPath string) bool) {
	if !c.turn.TryAcquire(1) {
		return
	}
	defer c.turn.Release(1)
	c.mu.Lock()
	defer c.mu.Unlock()
	if matches(c.options.ModelPath) {
		c.unload()
	}
}

// unload needs c.mu.
func (c *chat) unload() {
	if c.client != nil {
		_ = c.client.Close() // it cannot fail
	}
	c.client = nil
}

// beginSwitch cancels any switch that is under way, so that the last choice wins.
func (c *chat) beginSwitch(ctx context.Context) (context.Context, context.CancelFunc) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.endSwitch != nil {
		c.endSwitch()
	}
	ctx, c.endSwitch = context.WithCancel(ctx)
	c.switched = ctx.Done()
	return ctx, c.endSwitch
}

// awaitSwitch returns when no switch is under way.
func (c *chat) awaitSwitch(ctx context.Context) error {
	for awaited := (<-chan struct{})(nil); ; {
		c.mu.Lock()
		last := c.switched
		c.mu.Unlock()
		if last == awaited {
			return nil
		}
		select {
		case <-last:
			awaited = last
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *chat) close() {
	c.unloadAfter(0)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.unload()
}
