package bench

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/shelf"
)

// parts runs single models of a shelf, each in its turn at the CPU.
type parts struct{ *shelf.Shelf }

func (p parts) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	return jobs.Get(ctx, p.Jobs, func() ([]float32, error) { return p.Models.Encoders(p.Models.Chosen()).EmbedQuery(ctx, text) })
}

func (p parts) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	return jobs.Get(ctx, p.Jobs, func() ([][]float32, error) { return p.Models.Encoders(p.Models.Chosen()).EmbedPassages(ctx, texts) })
}

// DecodeStep has the chat model write one token for each of several answers at once.
func (p parts) DecodeStep(ctx context.Context, answers int) error {
	return p.Jobs.Do(ctx, func() error {
		return p.Models.WithChat(ctx, p.Models.Chosen(), func(client *llm.Client) error { return client.Step(ctx, answer.Preamble(), answers) })
	})
}
