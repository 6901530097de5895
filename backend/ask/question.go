package ask

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/evidence"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
)

// question is all that a route is given. It has no way to the text but through
// a spoiler.View, so no route can read past a limit.
type question struct {
	understand.Intent
	asked   story.Question
	earlier []story.Turn
	chosen  model.Choices

	library spoiler.View
	memory  *Memory
	checker answer.Checker // nil if answers are not checked
	// gather makes the finder anew, as the embedder may be switched between the rows of a table.
	finder     evidence.Finder
	newFinder  func(context.Context) (evidence.Finder, error)
	onProgress func(story.Progress) // nil in a table
}

func (a *Asker) understand(ctx context.Context, chosen model.Choices, asked story.Question) (q question, err error) {
	ctx, end := tracing.Stage(ctx, story.StageUnderstand)
	defer end()
	q = question{asked: asked, chosen: chosen, memory: a.Memory}
	if a.Models.ChecksAnswers(chosen) {
		q.checker = a.Models.Encoders(chosen)
	} else if err := a.Models.UnloadChecker(chosen); err != nil { // A smaller chat model may have had room for it.
		return q, err
	}
	if q.earlier, err = a.turnsBefore(ctx, asked); err != nil {
		return q, err
	}
	if q.library, err = a.view(ctx, asked, q.earlier); err != nil {
		return q, err
	}
	q.earlier = q.library.Recall(q.earlier)
	// It is called once the question is read, and so has the view as that has narrowed it.
	q.newFinder = func(ctx context.Context) (evidence.Finder, error) { return a.finder(ctx, chosen, q.library) }
	if asked.Like != "" {
		asked, err = understand.Question(ctx, q.library, asked)
		q.Intent = understand.Intent{Route: story.RouteStories, Scope: asked.Scope, Like: asked.Like}
		return q, err
	}
	if q.Intent, err = understand.Read(ctx, q.library, asked, q.earlier); err == nil {
		err = q.stopAtPlace(ctx)
	}
	return q, err
}

// turnsBefore returns what a question follows, which for a repeat is what came before the first asking.
func (a *Asker) turnsBefore(ctx context.Context, asked story.Question) ([]story.Turn, error) {
	if asked.Chat == "" {
		return nil, nil
	}
	chat, err := a.Library.Chat(ctx, asked.Chat)
	return chat.Before(asked.Again), err
}

func (a *Asker) retriever(ctx context.Context, chosen model.Choices, view spoiler.View) (retrieve.Retriever, error) {
	indexedBy, err := a.Library.Embedder(ctx)
	if indexedBy != chosen.Embedding.ID { // there may have been a switch since the question was asked
		chosen.Embedding = a.Models.Chosen().Embedding
	}
	encoders := a.Models.Encoders(chosen)
	retriever := retrieve.Retriever{Embedder: encoders, Reranker: encoders, Library: view}
	// Another embedder's vectors mean nothing to this one's questions.
	if indexedBy == chosen.Embedding.ID {
		retriever.Vectors = view
	}
	return retriever, err
}

// Finder returns what looks for evidence, with no spoiler limit but the stories' own. Its caller holds the CPU.
func (a *Asker) Finder(ctx context.Context) (evidence.Finder, error) {
	view, err := a.view(ctx, story.Question{}, nil)
	if err != nil {
		return evidence.Finder{}, err
	}
	return a.finder(ctx, a.Models.Chosen(), view)
}

func (a *Asker) finder(ctx context.Context, chosen model.Choices, view spoiler.View) (finder evidence.Finder, err error) {
	finder = evidence.Finder{Library: view, Books: &a.Memory.books, Weights: evidence.Fitted()}
	if finder.Search, err = a.retriever(ctx, chosen, view); err != nil {
		return finder, err
	}
	encoders := a.Models.Encoders(chosen)
	if encoders.HasReader() {
		finder.Reader = encoders
	}
	finder.Dictionary, err = encoders.Dictionary()
	return finder, err
}

// view returns the library as far as a question may see it.
func (a *Asker) view(ctx context.Context, asked story.Question, earlier []story.Turn) (spoiler.View, error) {
	if asked.Scope.UntilChapter > 0 {
		named, err := lookup.Find(ctx, a.Library, asked.Scope.Stories...)
		if err != nil {
			return spoiler.View{}, err
		}
		asked.Scope.Stories = lookup.IDs(named)
	}
	return spoiler.Open(ctx, a.Library, a.Vectors, asked, earlier)
}
