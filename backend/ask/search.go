package ask

import (
	"context"

	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// Search returns the passages that best match a query, best first.
func (a *Asker) Search(ctx context.Context, q story.Question) ([]story.Passage, error) {
	q, view, err := a.query(ctx, q)
	if err != nil {
		return nil, err
	}
	return searching(ctx, a, view, func(finder retrieve.Retriever) ([]story.Passage, error) {
		ranking, err := finder.Find(ctx, understand.Intent{Text: q.Text, Scope: q.Scope})
		return ranking.Distinct(), err
	})
}

// Evidence returns the passages that Ask would give the chat model.
func (a *Asker) Evidence(ctx context.Context, asked story.Question) ([]story.Passage, error) {
	q, err := a.understand(ctx, a.Models.Chosen(), asked)
	if err != nil {
		return nil, err
	}
	task, err := inTurnIf(ctx, a.Jobs, q.route().searches, q.gather)
	return append([]story.Passage{}, task.Evidence...), err
}

// FindStories returns the stories that match a search. By words, it needs no model and waits for none.
func (a *Asker) FindStories(ctx context.Context, search story.Search) (found story.Found, err error) {
	q, view, err := a.query(ctx, story.Question{Text: search.Text, Scope: search.Scope, ToPlace: search.ToPlace})
	if err != nil {
		return found, err
	}
	if search.ByMeaning {
		found, err = searching(ctx, a, view, func(finder retrieve.Retriever) (story.Found, error) { return finder.StoriesByMeaning(ctx, q) })
	} else {
		found, err = retrieve.StoriesByWords(ctx, view, q)
	}
	if err == nil {
		found.CanPassPlace = view.StopsAtPlace(q.Scope)
		found.Notes, err = view.Notes(ctx, q.Scope)
	}
	return found, err
}

// Withheld says what spoiler limits keep from a search.
func (a *Asker) Withheld(ctx context.Context, q story.Question) ([]string, error) {
	q, view, err := a.query(ctx, q)
	if err != nil {
		return nil, err
	}
	return view.Notes(ctx, q.Scope)
}

// query checks a search, and returns what it may look in.
func (a *Asker) query(ctx context.Context, q story.Question) (story.Question, spoiler.View, error) {
	view, err := a.view(ctx, q, nil)
	if err == nil {
		q, err = understand.Question(ctx, view, q)
	}
	return q, view, err
}

// searching runs a search in its turn at the CPU.
func searching[T any](ctx context.Context, a *Asker, view spoiler.View, search func(retrieve.Retriever) (T, error)) (T, error) {
	return jobs.Get(ctx, a.Jobs, func() (found T, err error) {
		finder, err := a.retriever(ctx, a.Models.Chosen(), view)
		if err != nil {
			return found, err
		}
		return search(finder)
	})
}
