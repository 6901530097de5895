package encoder

import (
	"context"
	"fmt"
	"sync"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/pipelines"

	"storyshelf/backend/model/bert"
)

// Reranker judges how well passages answer a question, reading the two together.
type Reranker struct {
	runtime *Runtime
	model   *model
	// Dictionary returns the words of its vocabulary.
	Dictionary func() bert.Dictionary
}

// Reranker loads the converted cross-encoder in dir, which stays until Close.
func (r *Runtime) Reranker(dir string) (*Reranker, error) {
	m, err := r.load(dir)
	if err != nil {
		return nil, err
	}
	reranker := &Reranker{runtime: r, model: m, Dictionary: sync.OnceValue(m.tokenizer.Dictionary)}
	if _, err := reranker.newPipeline(); err != nil {
		return nil, r.reject(m, err)
	}
	return reranker, nil
}

// Score returns a score from 0 to 1 for each passage, in order. When a pair is
// longer than the model's limit (512 tokens), words come off the end of the
// longer text; each is sure of half the room.
func (r *Reranker) Score(ctx context.Context, question string, passages []string) ([]float64, error) {
	room := r.model.MaxPositionEmbeddings - 3 // [CLS] question [SEP] passage [SEP]
	question, questionTokens := r.model.fit(question, room)
	return runEach(ctx, r.runtime, passages, func(passage string) (float64, error) {
		passage, passageTokens := r.model.fit(passage, room-min(questionTokens, room/2))
		question, _ := r.model.fit(question, room-passageTokens)
		pipeline, err := r.newPipeline()
		if err != nil {
			return 0, err
		}
		output, err := pipeline.RunPipeline(question, []string{passage})
		if err != nil {
			return 0, fmt.Errorf("rerank: %w", err)
		}
		return float64(output.Results[0].Score), nil
	})
}

// newPipeline is called for each run, because a pipeline keeps counters that
// two runs must not share. It is a small struct around the loaded model.
func (r *Reranker) newPipeline() (*pipelines.CrossEncoderPipeline, error) {
	return pipelines.NewCrossEncoderPipeline(hugot.CrossEncoderConfig{}, r.runtime.options, r.model.Model)
}
