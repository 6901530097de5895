package shelf

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"storyshelf/backend/ingest"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// Index tags and embeds the stories with the given ids. With none, it works until the
// queue is empty or paused. It gives way to questions.
func (s *Shelf) Index(ctx context.Context, report func(story.Progress), ids ...string) error {
	return s.Jobs.Run(ctx, jobs.Job{Kind: story.JobIndex, Report: report}, func(ctx context.Context, progress func(story.Progress)) error {
		defer s.Vectors.Outdate()
		// Tags are quick, so they never wait behind a long book's passages. Nor does a
		// fault in tagging keep passages from being found.
		var tagErr error
		turn := func(ctx context.Context, embedBatch func() error) error {
			if tagErr == nil {
				tagErr = s.Teacher.Tagger.Tag(ctx, progress, ids...)
			}
			return s.Jobs.Do(ctx, embedBatch)
		}
		indexer := ingest.Indexer{Backlog: s.Library, Turn: turn, Embedder: s.embedder}
		return cmp.Or(indexer.Index(ctx, ids, progress), tagErr)
	})
}

func (s *Shelf) embedder() (string, ingest.Embedder, error) {
	chosen := s.Models.Chosen()
	return chosen.Embedding.ID, s.Models.Encoders(chosen), s.Models.Require(chosen.Embedding)
}

// Follow adds the files that are saved in the watched folders, or were left unread, until ctx ends.
// After each import it calls imported, and wakes any indexing that is kept up.
func (s *Shelf) Follow(ctx context.Context, added func(story.Addition), imported func()) error {
	watcher := s.Watcher
	watcher.Report = ingest.Reporter{Addition: added, Progress: func(story.Progress) {}}
	watcher.Done = func(err error) {
		s.Jobs.Settle(story.JobImport, err)
		imported()
		s.Jobs.Wake(story.JobIndex)
	}
	return watcher.Run(ctx, s.Jobs.Bell(story.JobImport))
}

// Tend starts the work that a window keeps up until Close, so that a question finds all ready:
// it loads the models, follows the folders, indexes the stories, finishes their guides and keeps Qdrant running.
// It calls changed after each import, and each round of indexing that had work to do.
func (s *Shelf) Tend(added func(story.Addition), changed func(), storeNews func(story.StoreStatus)) {
	s.Jobs.Go(func(ctx context.Context) { s.Vectors.Supervise(ctx, storeNews) })
	s.Jobs.Keep(story.JobImport, func(ctx context.Context) error { return s.Follow(ctx, added, changed) })
	s.Jobs.Keep(story.JobGuide, s.Guides.Resume)

	warm := false
	s.Jobs.Keep(story.JobIndex, func(ctx context.Context) (warmErr error) {
		models := s.Models.Readiness()
		if slices.ContainsFunc(models.Encoders, func(m story.Model) bool { return !m.Installed }) {
			return nil
		}
		// Once is enough: more rounds would load a model that was unloaded for being idle.
		// One that may not fit waits until it is asked for.
		if models.Ready && !warm && models.Chat.Warning == "" {
			load := jobs.Job{Kind: story.JobLoad, Subject: models.Chat.Name}
			warmErr = s.Jobs.Run(ctx, load, func(ctx context.Context, _ func(story.Progress)) error { return s.Models.Warm(ctx) })
			warm = warmErr == nil
		}
		worked := false
		// Indexing needs no chat model, so it goes on regardless.
		err := s.Index(ctx, func(story.Progress) { worked = true })
		if worked {
			changed()
		}
		return errors.Join(warmErr, err)
	})
}
