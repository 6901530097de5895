// Package retrieve finds the passages that bear on a question.
package retrieve

import (
	"context"
	"fmt"
	"slices"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

const (
	// searchDepth is how many passages each of the two searches puts forward.
	searchDepth = 40
	// shortlist is how many of them the reranker reads. On FairytaleQA's
	// training questions, 20 held the answer no more often.
	shortlist = 10
	// longlist is how many it reads when none of those convinces it.
	longlist = 30
)

// Embedder turns a question into a vector.
type Embedder interface {
	EmbedQuery(ctx context.Context, text string) ([]float32, error)
}

// Reranker gives each passage its odds of bearing on a question.
type Reranker interface {
	Score(ctx context.Context, question string, passages []string) ([]float64, error)
}

// Vectors finds the passages nearest to a vector.
type Vectors interface {
	Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error)
}

// Library holds the passages and searches their words.
type Library interface {
	PhraseIndex
	SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error)
	Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error)
}

// Retriever searches by meaning and by words, and reranks what it finds.
type Retriever struct {
	Embedder Embedder
	Reranker Reranker
	Library  Library
	Vectors  Vectors // nil to search by words alone
}

// Find runs the embed, retrieve and select stages for an understood question.
func (r Retriever) Find(ctx context.Context, intent understand.Intent) (Ranking, error) {
	if intent.Scope.MatchesNothing() {
		return nil, nil
	}
	byMeaning, byWords, err := r.search(ctx, intent, searchDepth)
	if err != nil {
		return nil, err
	}
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	return r.choose(ctx, intent.Text, passageIDs(byMeaning), passageIDs(byWords))
}

func (r Retriever) search(ctx context.Context, intent understand.Intent, depth int) (byMeaning, byWords []vector.Hit, err error) {
	if byMeaning, err = r.byMeaning(ctx, intent, depth); err != nil {
		return nil, nil, err
	}
	ctx, end := tracing.Stage(ctx, story.StageRetrieve)
	defer end()
	if byWords, err = r.Library.SearchWords(ctx, terms.ContentWords(intent.Text), filterFor(intent.Scope, intent.Chapters), depth); err != nil {
		return nil, nil, fmt.Errorf("search by words: %w", err)
	}
	return byMeaning, byWords, nil
}

func (r Retriever) byMeaning(ctx context.Context, intent understand.Intent, depth int) ([]vector.Hit, error) {
	if r.Vectors == nil {
		return nil, nil
	}
	query, err := tracing.Time(ctx, story.StageEmbed, func(ctx context.Context) ([]float32, error) { return r.Embedder.EmbedQuery(ctx, intent.Text) })
	if err != nil {
		return nil, fmt.Errorf("embed the question: %w", err)
	}
	ctx, end := tracing.Stage(ctx, story.StageRetrieve)
	defer end()
	hits, err := r.Vectors.Search(ctx, query, filterFor(intent.Scope, intent.Chapters), depth)
	if err != nil {
		return nil, fmt.Errorf("search by meaning: %w", err)
	}
	return hits, nil
}

// filterFor leaves a label to the story ids, which a resolved scope has narrowed to it.
func filterFor(scope story.Scope, chapters story.Chapters) vector.Filter {
	return vector.Filter{StoryIDs: scope.Stories, Genre: scope.Genre, FromChapter: chapters.First, UntilChapter: chapters.Last}
}

// choose reranks the best of both searches. A question in other words than the
// story's leaves the reranker unsure, and makes the matching words mere noise,
// so then it looks further by meaning and gives that an equal vote.
func (r Retriever) choose(ctx context.Context, question string, byMeaning, byWords []int64) (Ranking, error) {
	short := first(fuse(byMeaning, byWords).best(), shortlist)
	ranking, err := r.rerank(ctx, question, short)
	if err != nil || !ranking.unsure() {
		return ranking, err
	}
	byMeaning = first(byMeaning, longlist)
	more, err := r.rerank(ctx, question, slices.DeleteFunc(slices.Clone(byMeaning), func(id int64) bool { return slices.Contains(short, id) }))
	if err != nil {
		return nil, err
	}
	if ranking = sorted(append(ranking, more...)); ranking.unsure() {
		ranking = ranking.fusedWith(byMeaning)
	}
	return ranking, nil
}

// load reads passages with their neighbours, which have the ids beside theirs.
func (r Retriever) load(ctx context.Context, ids []int64) ([]candidate, error) {
	var wanted []int64
	for _, id := range ids {
		wanted = append(wanted, id-1, id, id+1)
	}
	byID, err := r.Library.Passages(ctx, wanted)
	var candidates []candidate
	for _, id := range ids {
		if passage, exists := byID[id]; exists {
			candidates = append(candidates, candidate{id: id, Passage: passage, before: byID[id-1], after: byID[id+1]})
		}
	}
	return candidates, err
}

func (r Retriever) rerank(ctx context.Context, question string, ids []int64) (Ranking, error) {
	candidates, err := r.load(ctx, ids)
	if err != nil {
		return nil, err
	}
	texts := make([]string, len(candidates))
	for i, candidate := range candidates {
		texts[i] = candidate.Text
	}
	scores, err := r.Reranker.Score(ctx, question, texts)
	if err != nil {
		return nil, fmt.Errorf("rerank passages: %w", err)
	}
	for i, score := range scores {
		candidates[i].Score = score
	}
	return sorted(candidates), nil
}
