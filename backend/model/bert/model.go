package bert

import (
	"context"
	"encoding/json"

	"storyshelf/backend/model/checkpoint"
)

// Model is a whole checkpoint, in memory.
type Model struct {
	Config        Config
	Weights       *Weights
	Tokenizer     *Tokenizer // nil for RoBERTa and DeBERTa, whose are in packages bpe and unigram
	TokenizerJSON json.RawMessage
}

// Read loads the checkpoint in dir.
func Read(ctx context.Context, dir string) (*Model, error) {
	source, err := checkpoint.Open(dir)
	if err != nil {
		return nil, err
	}
	defer source.Close()

	var m Model
	if err := source.ReadJSON(ConfigFile, &m.Config); err != nil {
		return nil, err
	}
	if err := m.Config.Validate(); err != nil {
		return nil, err
	}
	if err := source.ReadJSON(TokenizerFile, &m.TokenizerJSON); err != nil {
		return nil, err
	}
	if !m.Config.PicksSpans() && !m.Config.IsDeBERTa() {
		if m.Tokenizer, err = ParseTokenizer(m.TokenizerJSON); err != nil {
			return nil, err
		}
	}
	m.Weights, err = readWeights(m.Config, func(name string) ([]int, []float32, error) {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		tensor, err := source.Tensor(name)
		return tensor.Shape, tensor.Data, err
	})
	if err != nil {
		return nil, err
	}
	return &m, nil
}
