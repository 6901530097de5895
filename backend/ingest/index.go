package ingest

import (
	"context"

	"storyshelf/backend/story"
)

// batchSize bounds both the work lost to a kill and a question's wait for the CPU.
// By `bench batching`, it is the fastest size, and takes 0.16 s on two cores.
const batchSize = 16

// Backlog is the library's list of passages that lack a vector.
type Backlog interface {
	AdoptEmbedder(ctx context.Context, id string) error
	Unembedded(ctx context.Context, storyIDs []string, limit int) (next []story.StoredPassage, pending int64, err error)
	SaveVectors(ctx context.Context, embedderID string, passages []story.StoredPassage, vectors [][]float32) error
}

// Embedder turns passages into vectors.
type Embedder interface {
	EmbedPassages(ctx context.Context, texts []string) ([][]float32, error)
}

// Indexer embeds passages.
type Indexer struct {
	Backlog Backlog
	// Embedder returns the one that the user has chosen by now, and fails if it is not installed.
	Embedder func() (id string, embedder Embedder, err error)
	// Turn runs a batch when nothing else has the CPU, which keeps two processes from embedding the same one.
	Turn func(ctx context.Context, work func() error) error
}

// Index embeds the given stories, or else the whole queue, stories added meanwhile included.
func (ix Indexer) Index(ctx context.Context, storyIDs []string, progress func(story.Progress)) error {
	for done := int64(0); ; {
		var embedded int
		err := ix.Turn(ctx, func() (err error) {
			embedded, err = ix.embedNext(ctx, storyIDs, func(title string, pending int64) {
				progress(story.Progress{Step: story.StepIndex, Subject: title, Done: done, Total: done + pending})
			})
			return err
		})
		if err != nil || embedded == 0 {
			return err
		}
		done += int64(embedded)
	}
}

// embedNext embeds one batch, which it first announces, and returns its size.
func (ix Indexer) embedNext(ctx context.Context, storyIDs []string, announce func(title string, pending int64)) (int, error) {
	id, embedder, missing := ix.Embedder()
	// One that is only named must not cost the library its vectors.
	if missing == nil {
		if err := ix.Backlog.AdoptEmbedder(ctx, id); err != nil {
			return 0, err
		}
	}
	batch, pending, err := ix.Backlog.Unembedded(ctx, storyIDs, batchSize)
	if err != nil || len(batch) == 0 {
		return 0, err
	}
	if missing != nil {
		return 0, missing
	}
	announce(batch[0].Title, pending)
	texts := make([]string, len(batch))
	for i, passage := range batch {
		texts[i] = passage.Text
	}
	vectors, err := embedder.EmbedPassages(ctx, texts)
	if err != nil {
		return 0, err
	}
	return len(batch), ix.Backlog.SaveVectors(ctx, id, batch, vectors)
}
