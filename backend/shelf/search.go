package shelf

import (
	"context"

	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// Search returns the passages that best match a query, best first.
func (s *Shelf) Search(ctx context.Context, q story.Question) ([]story.Passage, error) {
	q, view, err := s.query(ctx, q)
	if err != nil {
		return nil, err
	}
	return jobs.Get(ctx, s.cpu, func() ([]story.Passage, error) {
		retriever, err := s.retriever(ctx, view)
		if err != nil {
			return nil, err
		}
		ranking, err := retriever.Find(ctx, understand.Intent{Text: q.Text, Scope: q.Scope})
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
	q, view, err := s.query(ctx, story.Question{Text: search.Text, Scope: search.Scope})
	if err != nil {
		return story.Found{}, err
	}
	var found story.Found
	if search.ByMeaning {
		found, err = s.storiesByMeaning(ctx, view, q)
	} else {
		found, err = retrieve.StoriesByWords(ctx, view, q)
	}
	if err == nil {
		found.Notes, err = view.Notes(ctx, q.Scope)
	}
	return found, err
}

// Withheld says what spoiler limits keep from a search.
func (s *Shelf) Withheld(ctx context.Context, q story.Question) ([]string, error) {
	q, view, err := s.query(ctx, q)
	if err != nil {
		return nil, err
	}
	return view.Notes(ctx, q.Scope)
}

// query checks a search, and returns what it may look in.
func (s *Shelf) query(ctx context.Context, q story.Question) (story.Question, spoiler.View, error) {
	view, err := s.view(ctx, q, nil)
	if err == nil {
		q, err = understand.Question(ctx, view, q)
	}
	return q, view, err
}

func (s *Shelf) storiesByMeaning(ctx context.Context, view spoiler.View, q story.Question) (story.Found, error) {
	return jobs.Get(ctx, s.cpu, func() (story.Found, error) {
		retriever, err := s.retriever(ctx, view)
		if err != nil {
			return story.Found{}, err
		}
		return retriever.StoriesByMeaning(ctx, q)
	})
}

func (s *Shelf) retriever(ctx context.Context, view spoiler.View) (retrieve.Retriever, error) {
	embedder := s.chosen().embedder
	retriever := retrieve.Retriever{Embedder: s.encoders.embedding(embedder), Reranker: s.encoders, Library: view}
	indexedBy, err := s.library.Embedder(ctx)
	// Another embedder's vectors mean nothing to this one's questions.
	if indexedBy == embedder.ID {
		retriever.Vectors = view
	}
	return retriever, err
}
