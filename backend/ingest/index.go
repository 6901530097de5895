package ingest

import (
	"context"

	"storyshelf/backend/story"
)

// batchSize bounds both the work lost to a kill and a question's wait for the CPU.
const batchSize = 12

// Backlog is the library's list of passages that lack a vector.
type Backlog interface {
	AdoptEmbedder(ctx context.Context, id string) error
	Unembedded(ctx context.Context, limit int) (next []story.StoredPassage, pending int64, err error)
	SaveVectors(ctx context.Context, embedderID string, passages []story.StoredPassage, vectors [][]float32) error
}

// Embedded holds vectors, with the id of the embedder that made them.
type Embedded struct {
	By      string
	Vectors [][]float32
}

// Indexer embeds passages. The user may choose another embedder at any moment.
type Indexer struct {
	Backlog  Backlog
	Embedder func() (id string, err error)
	Embed    func(ctx context.Context, texts []string) (Embedded, error)
}

// Index embeds until the backlog is empty, stories added meanwhile included.
func (ix Indexer) Index(ctx context.Context, progress func(story.Progress)) error {
	for done := int64(0); ; {
		if id, err := ix.Embedder(); err == nil { // or else Embed will say why not
			if err := ix.Backlog.AdoptEmbedder(ctx, id); err != nil {
				return err
			}
		}
		batch, pending, err := ix.Backlog.Unembedded(ctx, batchSize)
		if err != nil || len(batch) == 0 {
			return err
		}
		progress(story.Progress{Step: story.StepIndex, Subject: batch[0].Title, Done: done, Total: done + pending})
		texts := make([]string, len(batch))
		for i, passage := range batch {
			texts[i] = passage.Text
		}
		embedded, err := ix.Embed(ctx, texts)
		if err != nil {
			return err
		}
		if err := ix.Backlog.SaveVectors(ctx, embedded.By, batch, embedded.Vectors); err != nil {
			return err
		}
		done += int64(len(batch))
	}
}
