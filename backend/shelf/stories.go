package shelf

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/extract"
	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
	"storyshelf/backend/understand"
)

// Extensions lists the file extensions that Add reads, with their dots.
func Extensions() []string { return extract.NewReader().Extensions() }

// Add stores files, and the story files in folders, and reports on each. It
// needs no model; the stories can be found by meaning once Index has run.
func (s *Shelf) Add(ctx context.Context, paths []string, report func(story.Addition)) error {
	return s.importer.Add(ctx, paths, report)
}

// AddText stores pasted text as a story, as Add does.
func (s *Shelf) AddText(ctx context.Context, text string, report func(story.Addition)) error {
	doc, err := extract.Pasted(text)
	if err != nil {
		return err
	}
	addition, err := s.importer.Store(ctx, doc)
	if err == nil {
		report(addition)
	}
	return err
}

// Index tags every story and embeds every passage that still needs it. It gives
// way to questions.
func (s *Shelf) Index(ctx context.Context, progress func(story.Progress)) error {
	if err := s.indexing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.indexing.Release(1)
	s.indexingNow.Store(true)
	defer s.indexingNow.Store(false)
	defer s.vectors.outdate()

	// Tags are quick, so they never wait behind a long book's passages. Nor does a
	// fault in tagging keep passages from being found.
	tagErr := s.tagger.Tag(ctx, progress)
	embed := func(ctx context.Context, texts []string) (ingest.Embedded, error) {
		if tagErr == nil {
			tagErr = s.tagger.Tag(ctx, progress)
		}
		return holding(ctx, s.cpu, func() (ingest.Embedded, error) {
			embedder := s.chosen().embedder
			vectors, err := s.encoders.embedding(embedder).EmbedPassages(ctx, texts)
			return ingest.Embedded{By: embedder.ID, Vectors: vectors}, err
		})
	}
	indexer := ingest.Indexer{Backlog: s.library, Embedder: s.embedderToIndexWith, Embed: embed}
	return cmp.Or(indexer.Index(ctx, progress), tagErr)
}

// embedderToIndexWith keeps an embedder that is only named from costing the library its vectors.
func (s *Shelf) embedderToIndexWith() (string, error) {
	embedder := s.chosen().embedder
	return embedder.ID, requireInstalled(s.store, embedder)
}

// List returns the stories in a scope, by title.
func (s *Shelf) List(ctx context.Context, scope story.Scope) ([]story.Story, error) {
	all, err := s.library.Stories(ctx)
	if err != nil {
		return nil, err
	}
	if scope, err = understand.Scope(all, scope); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(all, func(candidate story.Story) bool {
		return scope.MatchesNothing() || len(scope.Stories) > 0 && !slices.Contains(scope.Stories, candidate.ID)
	}), nil
}

// Show returns the story with an id or a title, with its text.
func (s *Shelf) Show(ctx context.Context, name string) (story.Document, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return story.Document{}, err
	}
	return s.library.Document(ctx, found.ID)
}

// Remove takes the story with an id or a title out of the library. The file
// that it came from is left alone.
func (s *Shelf) Remove(ctx context.Context, name string) (story.Story, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return story.Story{}, err
	}
	defer s.vectors.outdate()
	return found, s.library.Remove(ctx, found.ID)
}

func (s *Shelf) find(ctx context.Context, name string) (story.Story, error) {
	all, err := s.library.Stories(ctx)
	if err != nil {
		return story.Story{}, err
	}
	return understand.Story(all, name)
}
