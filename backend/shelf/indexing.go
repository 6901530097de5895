package shelf

import (
	"cmp"
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// Index tags and embeds the stories with the given ids. With none, it works until the
// queue is empty or paused. It gives way to questions.
func (s *Shelf) Index(ctx context.Context, progress func(story.Progress), ids ...string) error {
	if err := s.indexing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.indexing.Release(1)
	s.indexingNow.Store(true)
	defer s.indexingNow.Store(false)
	defer s.vectors.outdate()

	// Tags are quick, so they never wait behind a long book's passages. Nor does a
	// fault in tagging keep passages from being found.
	var tagErr error
	progress = ingest.Timed(progress)
	turn := func(ctx context.Context, embedBatch func() error) error {
		if tagErr == nil {
			tagErr = s.tagger.Tag(ctx, progress, ids...)
		}
		return s.cpu.Do(ctx, embedBatch)
	}
	indexer := ingest.Indexer{Backlog: s.library, Turn: turn, Embedder: s.embedderToIndexWith}
	return cmp.Or(indexer.Index(ctx, ids, progress), tagErr)
}

func (s *Shelf) embedderToIndexWith() (string, ingest.Embedder, error) {
	model := s.chosen().embedder
	return model.ID, s.encoders.embedding(model), requireInstalled(s.store, model)
}

// Queue counts the files and passages that are waiting.
func (s *Shelf) Queue(ctx context.Context) (story.Queue, error) { return s.library.Queue(ctx) }

// PauseQueue stops tagging and embedding, in every process, until ResumeQueue.
func (s *Shelf) PauseQueue(ctx context.Context) error { return s.library.PauseQueue(ctx) }

// ResumeQueue lets Index take up the stories that were paused or cancelled.
func (s *Shelf) ResumeQueue(ctx context.Context) error { return s.library.ResumeQueue(ctx) }

// CancelQueue empties the queue. Stories that were stored stay, to be found by their words.
func (s *Shelf) CancelQueue(ctx context.Context) error { return s.library.CancelQueue(ctx) }
