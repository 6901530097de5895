package shelf

import (
	"context"

	"storyshelf/backend/retrieve"
	"storyshelf/backend/sched"
	"storyshelf/backend/story"
	"storyshelf/backend/understand"
)

// Search returns the passages that best match a query, best first.
func (s *Shelf) Search(ctx context.Context, q story.Question) ([]story.Passage, error) {
	q, err := understand.Question(ctx, s.library, q)
	if err != nil {
		return nil, err
	}
	return sched.Get(ctx, s.cpu, func() ([]story.Passage, error) {
		retriever, err := s.retriever(ctx)
		if err != nil {
			return nil, err
		}
		ranking, err := retriever.Find(ctx, story.Intent{Text: q.Text, Scope: q.Scope})
		return ranking.Distinct(), err
	})
}

// Evidence returns the passages that Ask would give the chat model.
func (s *Shelf) Evidence(ctx context.Context, q story.Question) ([]story.Passage, error) {
	a, intent, err := s.begin(ctx, q, func(story.Update) {})
	if err != nil {
		return nil, err
	}
	task, err := a.taskInTurn(ctx, intent)
	return append([]story.Passage{}, task.Evidence...), err
}

// FindStories returns the stories that match a search. By words, it needs no model and waits for none.
func (s *Shelf) FindStories(ctx context.Context, search story.Search) (story.Found, error) {
	q, err := understand.Question(ctx, s.library, story.Question{Text: search.Text, Scope: search.Scope})
	if err != nil {
		return story.Found{}, err
	}
	if !search.ByMeaning {
		return retrieve.StoriesByWords(ctx, s.library, q)
	}
	return sched.Get(ctx, s.cpu, func() (story.Found, error) {
		retriever, err := s.retriever(ctx)
		if err != nil {
			return story.Found{}, err
		}
		return retriever.StoriesByMeaning(ctx, q)
	})
}

func (s *Shelf) retriever(ctx context.Context) (retrieve.Retriever, error) {
	embedder := s.chosen().embedder
	retriever := retrieve.Retriever{Embedder: s.encoders.embedding(embedder), Reranker: s.encoders, Library: s.library}
	indexedBy, err := s.library.Embedder(ctx)
	// Another embedder's vectors mean nothing to this one's questions.
	if indexedBy == embedder.ID {
		retriever.Vectors = s.vectors
	}
	return retriever, err
}
