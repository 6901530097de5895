package shelf

import (
	"sync"

	"storyshelf/backend/hub"
	"storyshelf/backend/llm"
	"storyshelf/models"
)

const contextTokens = 4096

// chat holds the current chat model.
type chat struct {
	store   *hub.Store
	options llm.Options

	mu     sync.Mutex
	model  models.Model
	client *llm.Client
}

func newChat(engine engine, store *hub.Store, stateDir string, model models.Model) *chat {
	c := &chat{
		store:   store,
		options: llm.Options{LibDir: engine.libDir, Threads: engine.threads, StateDir: stateDir, ContextSize: contextTokens},
	}
	c.choose(model)
	return c
}

func (c *chat) choose(model models.Model) {
	c.options.ModelPath = c.store.Path(model)
	c.model, c.client = model, llm.New(c.options)
}

func (c *chat) current() (models.Model, *llm.Client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.model, c.client
}

// use makes model the current one, and frees the old one's memory.
func (c *chat) use(model models.Model) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if model.ID == c.model.ID {
		return nil
	}
	defer c.choose(model)
	return c.client.Close()
}

func (c *chat) close() error {
	_, client := c.current()
	return client.Close()
}
