package model

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"storyshelf/backend/model/llm"
	"storyshelf/models"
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
	switching context.Context // of the last switch
	next      models.Model    // that it is to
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
func (c *chat) beginSwitch(ctx context.Context, to models.Model) (context.Context, context.CancelFunc) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.endSwitch != nil {
		c.endSwitch()
	}
	ctx, c.endSwitch = context.WithCancel(ctx)
	c.switching, c.next = ctx, to
	return ctx, c.endSwitch
}

// coming returns the model of a switch that is under way, or else the current one.
func (c *chat) coming(current models.Model) models.Model {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.switching != nil && c.switching.Err() == nil {
		return c.next
	}
	return current
}

func (c *chat) close() {
	c.unloadAfter(0)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	c.unload()
}
