// Package model installs, chooses, loads and lends the models. Its subpackages fetch,
// convert and run them.
package model

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/model/convert/onnx"
	"storyshelf/backend/model/hub"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Options are what a Manager is built from.
type Options struct {
	Paths  config.Paths
	LibDir string
	Jobs   *jobs.Runner
	// Chat is the chat model for this run, whatever the settings say.
	Chat string
	// Replies is a folder in which the chat model's replies are kept, to be given again.
	Replies string
	// Preamble is what a chat model reads as it warms up.
	Preamble []talk.Message
	// AdoptEmbedder gives up the vectors of any other embedder.
	AdoptEmbedder func(ctx context.Context, id string) error
}

// Manager holds the models of one process.
type Manager struct {
	options     Options
	autoThreads int
	memory      int64
	choices     atomic.Pointer[Choices]

	store    *hub.Store
	encoders *encoders
	chat     *chat
	speeds   speedLog
}

// Open reads the settings. It loads no model and uses no network.
func Open(options Options) (*Manager, error) {
	m := &Manager{
		options: options, autoThreads: config.Threads(), memory: config.Memory(), chat: newChat(),
		speeds: speedLog(filepath.Join(options.Paths.Cache, "speeds.json")),
	}
	m.store = hub.NewStore(hub.Options{
		Dir:      options.Paths.Models(),
		Endpoint: os.Getenv("HF_ENDPOINT"),
		Token:    os.Getenv("HF_TOKEN"),
		Prepare: hub.Preparers{
			ToGGUF: gguf.Convert,
			ToONNX: onnx.Convert,
			Quantize: func(ctx context.Context, src, dst string, bits int) error {
				return llm.Quantize(ctx, options.LibDir, src, dst, bits, m.Chosen().Cores)
			},
			Inspect: func(ctx context.Context, path string) (talk.ModelShape, error) {
				return llm.Inspect(ctx, options.LibDir, path)
			},
		},
	})
	m.encoders = &encoders{libDir: options.LibDir, store: m.store}
	_, err := m.Choose()
	return m, err
}

// Close frees the models.
func (m *Manager) Close() error {
	m.chat.close()
	return m.encoders.close()
}

// WithChat lends the chosen chat model, which it first puts in place of any other.
func (m *Manager) WithChat(ctx context.Context, c Choices, work func(*llm.Client) error) error {
	return m.chat.with(ctx, m.plan(c), func(client *llm.Client) error { return naming(c.Chat, work(client)) })
}

// NewChat returns a chat model apart from the one that is lent. The caller closes it.
func (m *Manager) NewChat(c Choices) *llm.Client { return llm.New(m.plan(c).options) }

// Engine describes llama.cpp as it runs here. It needs no model.
func (m *Manager) Engine(ctx context.Context) (talk.Engine, error) {
	client := m.NewChat(m.Chosen())
	defer client.Close()
	return client.Engine(ctx)
}

// CheckChat asks the chosen chat model for a known answer, whatever it gave before and whatever the settings say.
func (m *Manager) CheckChat(ctx context.Context) error {
	c := m.Chosen()
	return m.WithChat(ctx, c, func(client *llm.Client) error { return client.Check(ctx) })
}

// Path returns where a model is, or would be, installed.
func (m *Manager) Path(model models.Model) string { return m.store.Path(model) }

// Require fails, with the remedy, unless a model is installed.
func (m *Manager) Require(model models.Model) error { return requireInstalled(m.store, model) }

// Verify checks every byte of a model.
func (m *Manager) Verify(ctx context.Context, model models.Model) error {
	err := m.Require(model)
	if err == nil {
		err = m.store.Verify(ctx, model)
	}
	return withLoss(model, err)
}

func requireInstalled(store *hub.Store, model models.Model) error {
	if store.Installed(model) {
		return nil
	}
	return unusable(model)
}

func unusable(model models.Model) *story.Error {
	return story.Errorf(story.CodeModelMissing, "The model %s is missing or damaged; %s.", model.ID, model.Remedy())
}

// naming has an error about a model's file say which model, and how to mend it.
func naming(model models.Model, err error) error {
	switch {
	case story.Is(err, story.CodeModelMissing):
		return unusable(model).Because(err)
	case story.Is(err, story.CodeNonsense):
		return story.Errorf(story.CodeNonsense, "%s failed a simple test question, so its answers cannot be trusted. %s", model.Name, err).Because(err)
	}
	return err
}

// builtIn returns a model that the catalogue names in a constant.
func builtIn(id string) models.Model {
	model, err := models.Find(id)
	if err != nil {
		panic(err)
	}
	return model
}
