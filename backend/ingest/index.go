package ingest

import (
	"context"

	"storyshelf/backend/story"
)

// batchSize bounds both the work lost to a kill and a question's wait for the CPU.
const batchSize = 12

// Backlog is the library's list of passages that lack a vector.
type Backlog interface {
	Unembedded(ctx context.Context, limit int) (next []story.StoredPassage, pending int64, err error)
	SaveVectors(ctx context.Context, passages []story.StoredPassage, vectors [][]float32) error
}

// Indexer embeds passages.
type Indexer struct {
	Backlog Backlog
	Embed   func(ctx context.Context, texts []string) ([][]float32, error)
}

// Index embeds until the backlog is empty, stories added meanwhile included.
func (ix Indexer) Index(ctx context.Context, progress func(story.Progress)) error {
	for done := int64(0); ; {
		batch, pending, err := ix.Backlog.Unembedded(ctx, batchSize)
		if err != nil || len(batch) == 0 {
			return err
		}
		progress(story.Progress{Step: story.StepIndex, Subject: batch[0].Title, Done: done, Total: done + pending})
		texts := make([]string, len(batch))
		for i, passage := range batch {
			texts[i] = passage.Text
		}
		vectors, err := ix.Embed(ctx, texts)
		if err != nil {
			return err
		}
		if err := ix.Backlog.SaveVectors(ctx, batch, vectors); err != nil {
			return err
		}
		done += int64(len(batch))
	}
}
