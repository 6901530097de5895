// Package evidence chooses the few passages that a question is answered from.
//
// Every window of a story has clues to whether it holds the answer. The cheap
// ones pick a shortlist, the reranker and then the reader model add theirs, and
// weights.json says what each clue is worth.
package evidence

import (
	"context"
	"fmt"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// Reader picks the words of each passage that best answer a question.
type Reader interface {
	Read(ctx context.Context, question string, passages []string) ([]story.Pick, error)
}

// Library gives as much of a story as may be told.
type Library interface {
	Document(ctx context.Context, id string) (story.Document, error)
}

// Finder looks for evidence.
type Finder struct {
	Search     retrieve.Retriever
	Reader     Reader // nil if it is not installed
	Dictionary query.Dictionary
	Library    Library
	Books      *concordance.Cache
	Weights    Weights
}

// Find weighs the windows of the stories that a question is most likely about. onProgress may be nil.
func (f Finder) Find(ctx context.Context, intent understand.Intent, depth Depth, onProgress func(done, total int)) (found Found, err error) {
	if found.books, err = f.books(ctx, intent); err != nil {
		return found, err
	}
	found.Query, found.quoteWeights = query.Read(intent.Text, found.books, f.Dictionary), f.Weights.Quote
	found.chapters = intent.Chapters
	if found.Silent = len(found.books) == 0; found.Silent || found.Query.Foreign {
		return found, nil
	}
	intent.Scope.Stories = nil
	length := 0
	for _, book := range found.books {
		intent.Scope.Stories, length = append(intent.Scope.Stories, book.ID), length+book.Length
	}
	effort := depth.effort(length)
	tally := progress{parts: len(found.Query.Parts), report: onProgress}
	for _, part := range found.Query.Parts {
		ranking, err := f.rank(ctx, found.books, intent, part, effort, &tally)
		if err != nil {
			return found, err
		}
		found.Rankings = append(found.Rankings, ranking)
	}
	found.weighSilence(f.Weights.Silence, depth)
	found.Evidence = choose(found.Rankings, effort)
	return found, nil
}

func (f Finder) books(ctx context.Context, intent understand.Intent) (books concordance.Books, err error) {
	ids := intent.Scope.Stories
	if len(ids) == 0 || len(ids) > concordance.Compared {
		if ids, err = f.Search.LeadingStories(ctx, intent, concordance.Compared); err != nil {
			return nil, err
		}
	}
	ctx, end := tracing.Stage(ctx, story.StageRetrieve)
	defer end()
	for _, id := range ids {
		doc, err := f.Library.Document(ctx, id)
		if err != nil {
			return nil, err
		}
		books = append(books, f.Books.Book(doc))
	}
	return books, nil
}

func (f Finder) rank(ctx context.Context, books concordance.Books, intent understand.Intent, part query.Part, effort effort, tally *progress) ([]Candidate, error) {
	intent.Text = part.Search
	near, err := f.Search.Nearest(ctx, intent, meaningDepth)
	if err != nil {
		return nil, err
	}
	nearEvent := near
	if intent.Text = part.Event(); intent.Text != part.Search {
		if nearEvent, err = f.Search.Nearest(ctx, intent, meaningDepth); err != nil {
			return nil, err
		}
	}
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	var skims []skim
	for _, book := range books {
		skims = append(skims, newSkim(book, part, near, nearEvent))
	}
	candidates := shortlist(skims, intent.Chapters, f.Weights.Skim, effort.shortlist)
	if effort.scenes == 0 {
		return candidates, nil
	}
	tally.total = tally.parts * (len(candidates) + sceneCost*min(effort.scenes, len(candidates)/2))
	if err := rerank(ctx, f.Search.Reranker, part, candidates, tally); err != nil {
		return nil, fmt.Errorf("rerank passages: %w", err)
	}
	candidates = weighed(withNeighbours(candidates), f.Weights.Rerank)
	if f.Reader == nil {
		return candidates, nil
	}
	if err := read(ctx, f.Reader, part, candidates, effort.scenes, tally); err != nil {
		return nil, fmt.Errorf("read passages: %w", err)
	}
	return weighed(candidates, f.Weights.Read), nil
}
