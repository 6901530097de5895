package bert

import (
	"fmt"
	"slices"

	"storyshelf/backend/story"
)

// Weights holds a whole network.
type Weights struct {
	Words, Positions, TokenTypes Matrix // DeBERTa's positions are distances, and it has no types
	Norm, DistanceNorm           Norm
	Layers                       []Layer
	Pooler, Classifier           Linear // empty unless it ends in label scores
	Spans                        Linear // empty unless it picks spans
}

// Layer is one transformer block.
type Layer struct {
	Query, Key, Value, Output Linear
	AttentionNorm             Norm
	Up, Down                  Linear
	FeedForwardNorm           Norm
}

// Matrix is stored row by row.
type Matrix struct {
	Rows, Columns int
	Data          []float32
}

// Linear is a dense layer, with one row of weights for each output.
type Linear struct {
	Weight Matrix
	Bias   []float32
}

// Norm is a layer normalisation.
type Norm struct {
	Scale, Bias []float32
}

// source returns a checkpoint's tensor by the name that transformers gives it.
type source func(name string) (shape []int, data []float32, err error)

// readWeights reads the network that a valid Config describes, and checks
// every tensor's shape against it.
func readWeights(c Config, source source) (*Weights, error) {
	r := reader{source: source}
	var w Weights
	var base, projection string
	switch {
	case c.PicksSpans():
		base = "roberta."
		w.Spans = r.linear("qa_outputs", 2, c.Hidden)
	case c.Classifies():
		base = "bert."
		w.Classifier = r.linear("classifier", c.LabelCount(), c.Hidden)
		w.Pooler = r.linear(base+"pooler.dense", c.Hidden, c.Hidden)
	case c.IsDeBERTa():
		base, projection = "deberta.", "_proj"
		w.Classifier = r.linear("classifier", c.LabelCount(), c.Hidden)
		w.Pooler = r.linear("pooler.dense", c.Hidden, c.Hidden)
		w.Positions = r.matrix(base+"encoder.rel_embeddings", 2*c.Buckets, c.Hidden)
		w.DistanceNorm = r.norm(base+"encoder.LayerNorm", c.Hidden)
	}
	w.Words = r.matrix(base+"embeddings.word_embeddings", c.Vocabulary, c.Hidden)
	if !c.IsDeBERTa() {
		w.Positions = r.matrix(base+"embeddings.position_embeddings", c.MaxTokens, c.Hidden)
		w.TokenTypes = r.matrix(base+"embeddings.token_type_embeddings", c.TokenTypes, c.Hidden)
	}
	w.Norm = r.norm(base+"embeddings.LayerNorm", c.Hidden)
	for i := 0; i < c.Layers && r.err == nil; i++ {
		layer := fmt.Sprintf("%sencoder.layer.%d.", base, i)
		w.Layers = append(w.Layers, Layer{
			Query:           r.linear(layer+"attention.self.query"+projection, c.Hidden, c.Hidden),
			Key:             r.linear(layer+"attention.self.key"+projection, c.Hidden, c.Hidden),
			Value:           r.linear(layer+"attention.self.value"+projection, c.Hidden, c.Hidden),
			Output:          r.linear(layer+"attention.output.dense", c.Hidden, c.Hidden),
			AttentionNorm:   r.norm(layer+"attention.output.LayerNorm", c.Hidden),
			Up:              r.linear(layer+"intermediate.dense", c.Intermediate, c.Hidden),
			Down:            r.linear(layer+"output.dense", c.Hidden, c.Intermediate),
			FeedForwardNorm: r.norm(layer+"output.LayerNorm", c.Hidden),
		})
	}
	if r.err != nil {
		return nil, r.err
	}
	return &w, nil
}

// reader keeps the first error and reads nothing after it.
type reader struct {
	source source
	err    error
}

func (r *reader) linear(name string, outputs, inputs int) Linear {
	return Linear{Weight: r.matrix(name, outputs, inputs), Bias: r.tensor(name+".bias", outputs)}
}

func (r *reader) matrix(name string, rows, columns int) Matrix {
	return Matrix{Rows: rows, Columns: columns, Data: r.tensor(name+".weight", rows, columns)}
}

func (r *reader) norm(name string, size int) Norm {
	return Norm{Scale: r.tensor(name+".weight", size), Bias: r.tensor(name+".bias", size)}
}

func (r *reader) tensor(name string, want ...int) []float32 {
	if r.err != nil {
		return nil
	}
	shape, data, err := r.source(name)
	if err == nil && !slices.Equal(shape, want) {
		err = story.Errorf(story.CodeInvalid, "The model's tensor %s has shape %v where its %s calls for %v; download the model again.", name, shape, ConfigFile, want)
	}
	r.err = err
	return data
}
