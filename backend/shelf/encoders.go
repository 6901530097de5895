package shelf

import (
	"context"
	"errors"
	"sync"

	"storyshelf/backend/encoder"
	"storyshelf/backend/hub"
	"storyshelf/models"
)

// encoders loads each of the small models when it is first needed. A
// failure is not remembered, so they work as soon as they are installed.
type encoders struct {
	engine engine
	store  *hub.Store

	mu       sync.Mutex
	runtime  *encoder.Runtime
	embedder *encoder.Embedder
	reranker *encoder.Reranker
}

func (e *encoders) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	embedder, err := e.loadEmbedder()
	if err != nil {
		return nil, err
	}
	return embedder.EmbedQuery(ctx, text)
}

func (e *encoders) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	embedder, err := e.loadEmbedder()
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

func (e *encoders) loadEmbedder() (*encoder.Embedder, error) {
	return loadOnce(e, &e.embedder, models.Embedder, func(m models.Model) (*encoder.Embedder, error) {
		return e.runtime.Embedder(e.store.Path(m), encoder.Prefixes{Query: m.QueryPrefix, Passage: m.PassagePrefix})
	})
}

func (e *encoders) loadReranker() (*encoder.Reranker, error) {
	return loadOnce(e, &e.reranker, models.Reranker, func(m models.Model) (*encoder.Reranker, error) {
		return e.runtime.Reranker(e.store.Path(m))
	})
}

func loadOnce[T any](e *encoders, slot **T, id string, load func(models.Model) (*T, error)) (*T, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if *slot != nil {
		return *slot, nil
	}
	model := builtIn(id)
	err := requireInstalled(e.store, model)
	if err == nil && e.runtime == nil {
		e.runtime, err = encoder.Open(e.engine.libDir, e.engine.threads)
	}
	if err == nil {
		*slot, err = load(model)
	}
	return *slot, err
}

func (e *encoders) load() error {
	_, embedderErr := e.loadEmbedder()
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
