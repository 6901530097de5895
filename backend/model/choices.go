package model

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Choices are the settings at one moment, with their names and defaults worked out.
type Choices struct {
	story.Settings
	Chat, Embedding models.Model
	// Cores is what Settings.Threads comes to on this machine.
	Cores int
}

// Chosen is Choose, for work that goes on with the last good settings while the file is damaged.
func (m *Manager) Chosen() Choices {
	c, _ := m.Choose()
	return c
}

// Choose reads the settings afresh, so that the window follows a command's change.
// With an error it returns the last good ones.
func (m *Manager) Choose() (Choices, error) {
	c, err := m.read()
	if err == nil {
		m.choices.Store(&c)
	} else if last := m.choices.Load(); last != nil {
		c = *last
	}
	return c, err
}

// ChooseFor returns the choices for a question, which may name a chat model of its own.
// One that is asked during a switch gets the new model, and one that was asked before it keeps the old.
func (m *Manager) ChooseFor(q story.Question) (c Choices, err error) {
	c = m.Chosen()
	if c.Chat = m.chat.coming(c.Chat); q.Model != "" {
		c.Chat, err = m.find(q.Model, story.ModelChat)
	}
	return c, err
}

func (m *Manager) read() (c Choices, err error) {
	file := m.options.Paths.Settings
	if c.Settings, err = config.Load(file); err != nil {
		return c, err
	}
	if m.options.Replies != "" {
		c.OTLPEndpoint = "" // A collector would take a kept reply for a fast one.
	}
	c.Cores = cmp.Or(min(c.Threads, config.MaxThreads()), m.autoThreads)
	if id := cmp.Or(m.options.Chat, c.Model); id == "" {
		c.Chat = m.DefaultChat(c)
	} else if c.Chat, err = m.find(id, story.ModelChat); err != nil {
		if m.options.Chat == "" {
			err = config.Blame(file, config.KeyModel, err)
		}
		return c, err
	}
	if c.Embedding, err = m.find(cmp.Or(c.Embedder, models.Embedder), story.ModelEmbedder); err != nil {
		return c, config.Blame(file, config.KeyEmbedder, err)
	}
	return c, nil
}

// InUse lists the models in the order that they are installed. The chat model is
// last, so that the others can be put to work during its long download.
func (c Choices) InUse() []models.Model {
	return slices.Concat(c.essentialEncoders(), optionalEncoders(), []models.Model{c.Chat})
}

func optionalEncoders() []models.Model {
	return []models.Model{builtIn(models.Reader), builtIn(models.Checker)}
}

func (c Choices) essentialEncoders() []models.Model {
	return []models.Model{c.Embedding, builtIn(models.Reranker), builtIn(models.GenreEncoder)}
}

func (m *Manager) plan(c Choices) chatPlan {
	plan := chatPlan{unloadAfter: time.Duration(c.UnloadAfter) * time.Minute, options: llm.Options{
		LibDir: m.options.LibDir, ModelPath: m.store.Path(c.Chat), StateDir: filepath.Join(m.options.Paths.Cache, "prompts"),
		ReplyDir: m.options.Replies, Threads: c.Cores, ContextSize: c.ContextSize, Kernel: c.Kernel, Bits: c.Chat.Bits,
	}}
	if c.ModelCheck == story.ModelCheckOn {
		plan.options.CheckDir = filepath.Join(m.options.Paths.Cache, "checked")
	}
	return plan
}

// RestartIdleTimer has a change of unload_after take effect at once.
func (m *Manager) RestartIdleTimer() { m.chat.unloadAfter(m.plan(m.Chosen()).unloadAfter) }

func (m *Manager) save(key, id string) error { return config.Save(m.options.Paths.Settings, key, id) }

func (m *Manager) find(id string, role story.ModelRole) (models.Model, error) {
	model, err := m.store.Find(id)
	switch {
	case err == nil && model.Role == role:
		return model, nil
	case role == story.ModelEmbedder:
		return model, story.Errorf(story.CodeUnknown, "%s is not an embedder; name one such as %s.", id, models.Embedder)
	case err == nil:
		return model, story.Errorf(story.CodeUnknown, "%s is not a chat model; name one such as %s.", id, models.DefaultChat)
	}
	return model, err
}
