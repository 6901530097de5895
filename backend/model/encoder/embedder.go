package encoder

import (
	"context"
	"fmt"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/pipelines"

	"storyshelf/backend/model/bert"
)

// Prefixes go before each text, for a model that was trained with them. E5's
// are "query: " and "passage: ".
type Prefixes struct {
	Query, Passage string
}

// Embedder turns texts into vectors of unit length. Of a text that is longer
// than the model's limit (512 tokens for E5) it reads the words that fit.
type Embedder struct {
	runtime  *Runtime
	model    *model
	pipeline *pipelines.FeatureExtractionPipeline
	prefixes Prefixes
}

// Embedder loads the converted model in dir, which stays until Close.
func (r *Runtime) Embedder(dir string, prefixes Prefixes) (*Embedder, error) {
	m, err := r.load(dir)
	if err != nil {
		return nil, err
	}
	return r.newEmbedder(m, prefixes)
}

// EmbedderOfGraph loads an ONNX graph that was made from the checkpoint in dir.
func (r *Runtime) EmbedderOfGraph(dir string, graph []byte) (*Embedder, error) {
	m, err := r.loadGraph(dir, graph)
	if err != nil {
		return nil, err
	}
	return r.newEmbedder(m, Prefixes{})
}

func (r *Runtime) newEmbedder(m *model, prefixes Prefixes) (*Embedder, error) {
	config := hugot.FeatureExtractionConfig{Options: []hugot.FeatureExtractionOption{
		pipelines.WithOutputName(bert.OutputVectors),
		pipelines.WithNormalization(),
	}}
	pipeline, err := pipelines.NewFeatureExtractionPipeline(config, r.options, m.Model)
	if err != nil {
		return nil, r.reject(m, err)
	}
	return &Embedder{runtime: r, model: m, pipeline: pipeline, prefixes: prefixes}, nil
}

// Close frees the model ahead of its runtime. The embedder must not be in use.
func (e *Embedder) Close() error { return e.runtime.unload(e.model.ORTModel.Session) }

// EmbedQuery returns the vector to search with.
func (e *Embedder) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	vectors, err := e.embed(ctx, e.prefixes.Query, []string{text})
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// EmbedPassages returns the vectors to store, in the order of texts.
func (e *Embedder) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	return e.embed(ctx, e.prefixes.Passage, texts)
}

func (e *Embedder) embed(ctx context.Context, prefix string, texts []string) ([][]float32, error) {
	room := e.model.MaxPositionEmbeddings - 2 // [CLS] text [SEP]
	return runEach(ctx, e.runtime, texts, func(text string) ([]float32, error) {
		text, _ = e.model.fit(prefix+text, room)
		output, err := e.pipeline.RunPipeline([]string{text})
		if err != nil {
			return nil, fmt.Errorf("embed: %w", err)
		}
		return output.Embeddings[0], nil
	})
}
