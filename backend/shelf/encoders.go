package shelf

import (
	"context"
	"errors"
	"sync"

	"storyshelf/backend/model/encoder"
	"storyshelf/backend/model/hub"
	"storyshelf/models"
)

// encoders loads each of the small models when it is first needed. A failure is
// not remembered, so they work as soon as they are installed. Callers hold the CPU.
type encoders struct {
	libDir  string
	threads func() int
	store   *hub.Store

	mu         sync.Mutex
	runtime    *encoder.Runtime
	embedder   *encoder.Embedder
	embedderID string
	reranker   *encoder.Reranker
}

// embedding is one embedder, which takes the place of any other when it is used.
type embedding struct {
	encoders *encoders
	model    models.Model
}

func (e *encoders) embedding(model models.Model) embedding { return embedding{e, model} }

func (e embedding) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	embedder, err := e.encoders.loadEmbedder(e.model)
	if err != nil {
		return nil, err
	}
	return embedder.EmbedQuery(ctx, text)
}

func (e embedding) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	embedder, err := e.encoders.loadEmbedder(e.model)
	if err != nil {
		return nil, err
	}
	return embedder.EmbedPassages(ctx, texts)
}

func (e *encoders) Score(ctx context.Context, question string, passages []string) ([]float64, error) {
	reranker, err := e.loadReranker()
	if err != nil {
		return nil, err
	}
	return reranker.Score(ctx, question, passages)
}

func (e *encoders) loadEmbedder(model models.Model) (*encoder.Embedder, error) {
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

func (e *encoders) loadReranker() (*encoder.Reranker, error) {
	return loadOnce(e, &e.reranker, builtIn(models.Reranker), func(dir string) (*encoder.Reranker, error) { return e.runtime.Reranker(dir) })
}

func loadOnce[T any](e *encoders, slot **T, model models.Model, load func(dir string) (*T, error)) (*T, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.runtime != nil {
		e.runtime.SetThreads(e.threads())
	}
	if *slot != nil {
		return *slot, nil
	}
	err := requireInstalled(e.store, model)
	if err == nil && e.runtime == nil {
		e.runtime, err = encoder.Open(e.libDir, e.threads())
	}
	if err == nil {
		*slot, err = load(e.store.Path(model))
	}
	return *slot, naming(model, err)
}

func (e *encoders) load(embedder models.Model) error {
	_, embedderErr := e.loadEmbedder(embedder)
	_, rerankerErr := e.loadReranker()
	return errors.Join(embedderErr, rerankerErr)
}

func (e *encoders) close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.runtime == nil {
		return nil
	}
	return e.runtime.Close()
}
