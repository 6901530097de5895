package model

import (
	"context"
	"errors"
	"sync"

	"storyshelf/backend/model/encoder"
	"storyshelf/backend/model/hub"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// encoders loads each of the small models when it is first needed. A failure is
// not remembered, so they work as soon as they are installed.
type encoders struct {
	libDir string
	store  *hub.Store

	mu         sync.Mutex
	runtime    *encoder.Runtime
	embedder   *encoder.Embedder
	embedderID string
	reranker   *encoder.Reranker
	reader     *encoder.Reader
	checker    *encoder.Checker
	// checking is held while the checker is in use.
	checking sync.Mutex
}

// Encoders are the small models as some Choices have them. Their callers hold the CPU.
type Encoders struct {
	*encoders
	chosen Choices
}

// Encoders returns the chosen ones. Their embedder takes the place of any other when it is used.
func (m *Manager) Encoders(c Choices) Encoders { return Encoders{m.encoders, c} }

// EmbedQuery returns a question's vector.
func (e Encoders) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	embedder, err := e.loadEmbedder()
	if err != nil {
		return nil, err
	}
	return embedder.EmbedQuery(ctx, text)
}

// EmbedPassages returns a vector for each text.
func (e Encoders) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	embedder, err := e.loadEmbedder()
	if err != nil {
		return nil, err
	}
	return embedder.EmbedPassages(ctx, texts)
}

// Score tells how well each passage answers a question.
func (e Encoders) Score(ctx context.Context, question string, passages []string) ([]float64, error) {
	reranker, err := e.loadReranker()
	if err != nil {
		return nil, err
	}
	return reranker.Score(ctx, question, passages)
}

// HasReader reports whether the reader is installed. Storyshelf works without it.
func (e Encoders) HasReader() bool { return e.store.Installed(builtIn(models.Reader)) }

// RequireReader fails if the reader is not installed.
func (m *Manager) RequireReader() error { return m.Require(builtIn(models.Reader)) }

// Read picks the words of each passage that best answer a question.
func (e Encoders) Read(ctx context.Context, question string, passages []string) ([]story.Pick, error) {
	reader, err := e.loadReader()
	if err != nil {
		return nil, err
	}
	return reader.Read(ctx, question, passages)
}

// RequireChecker fails if the checker is not installed.
func (m *Manager) RequireChecker() error { return m.Require(builtIn(models.Checker)) }

// ChecksAnswers reports whether the checker is installed, and has room to stay loaded beside the chat model.
func (m *Manager) ChecksAnswers(c Choices) bool {
	return m.RequireChecker() == nil && fits(checkerMemory+m.memoryWith(c.Chat, c.ContextSize), m.memory)
}

// Check tells how likely it is that each statement follows from its passage.
func (e Encoders) Check(ctx context.Context, statements []story.Statement) ([]float64, error) {
	e.checking.Lock()
	defer e.checking.Unlock()
	if e.checker != nil && e.checker.Threads() != e.chosen.Cores {
		if err := e.unloadChecker(); err != nil {
			return nil, err
		}
	}
	checker, err := loadOnce(e, &e.checker, builtIn(models.Checker), func(dir string) (*encoder.Checker, error) { return e.runtime.Checker(dir) })
	if err != nil {
		return nil, err
	}
	return checker.Check(ctx, statements)
}

// UnloadChecker frees its memory until the next guide, unless answers need it.
func (m *Manager) UnloadChecker(c Choices) error {
	if m.ChecksAnswers(c) {
		return nil
	}
	m.encoders.checking.Lock()
	defer m.encoders.checking.Unlock()
	return m.encoders.unloadChecker()
}

func (e *encoders) unloadChecker() error {
	checker := e.checker
	if e.checker = nil; checker == nil {
		return nil
	}
	return checker.Close()
}

func (e Encoders) loadEmbedder() (*encoder.Embedder, error) {
	model := e.chosen.Embedding
	if old := e.embedder; old != nil && e.embedderID != model.ID {
		e.embedder = nil
		if err := old.Close(); err != nil {
			return nil, err
		}
	}
	e.embedderID = model.ID
	return loadOnce(e, &e.embedder, model, func(dir string) (*encoder.Embedder, error) {
		return e.runtime.Embedder(dir, encoder.Prefixes{Query: model.QueryPrefix, Passage: model.PassagePrefix})
	})
}

func (e Encoders) loadReranker() (*encoder.Reranker, error) {
	return loadOnce(e, &e.reranker, builtIn(models.Reranker), func(dir string) (*encoder.Reranker, error) { return e.runtime.Reranker(dir) })
}

func (e Encoders) loadReader() (*encoder.Reader, error) {
	return loadOnce(e, &e.reader, builtIn(models.Reader), func(dir string) (*encoder.Reader, error) { return e.runtime.Reader(dir) })
}

func loadOnce[T any](e Encoders, slot **T, model models.Model, load func(dir string) (*T, error)) (*T, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.runtime != nil {
		e.runtime.SetThreads(e.chosen.Cores)
	}
	if *slot != nil {
		return *slot, nil
	}
	err := requireInstalled(e.store, model)
	if err == nil && e.runtime == nil {
		e.runtime, err = encoder.Open(e.libDir, e.chosen.Cores)
	}
	if err == nil {
		*slot, err = load(e.store.Path(model))
	}
	return *slot, naming(model, err)
}

func (e Encoders) load() error {
	_, embedderErr := e.loadEmbedder()
	_, rerankerErr := e.loadReranker()
	var readerErr error
	if e.HasReader() {
		_, readerErr = e.loadReader()
	}
	return errors.Join(embedderErr, rerankerErr, readerErr)
}

func (e *encoders) close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.runtime == nil {
		return nil
	}
	return e.runtime.Close()
}
