// Package retrieve finds the passages that bear on a question.
package retrieve

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
	"storyshelf/backend/vector"
)

const (
	// searchDepth is how many passages each of the two searches puts forward.
	searchDepth = 40
	// shortlist is how many of them the reranker reads. On FairytaleQA's
	// training questions, 20 held the answer no more often.
	shortlist = 10
	// rankDamping is the constant of reciprocal rank fusion.
	rankDamping = 5
)

// Encoders are the small models that compare a question with passages.
type Encoders interface {
	EmbedQuery(ctx context.Context, text string) ([]float32, error)
	Score(ctx context.Context, question string, passages []string) ([]float64, error)
}

// Library holds the passages and searches their words.
type Library interface {
	SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error)
	Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error)
}

// Retriever searches by meaning and by words, and reranks what it finds.
type Retriever struct {
	Encoders Encoders
	Library  Library
	Vectors  vector.Mirror
}

// Find runs the embed, retrieve and select stages for an understood question,
// and times them.
func (r Retriever) Find(ctx context.Context, q story.Question, timings *story.Timings) (Ranking, error) {
	watch := story.StartStopwatch()
	query, err := r.Encoders.EmbedQuery(ctx, q.Text)
	if err != nil {
		return nil, fmt.Errorf("embed the question: %w", err)
	}
	timings.Embed = watch.Lap()

	candidates, err := r.candidates(ctx, q, query)
	if err != nil {
		return nil, fmt.Errorf("search the library: %w", err)
	}
	timings.Retrieve = watch.Lap()

	ranking, err := r.rerank(ctx, q.Text, candidates)
	if err != nil {
		return nil, fmt.Errorf("rerank passages: %w", err)
	}
	timings.Select = watch.Lap()
	return ranking, nil
}

func (r Retriever) candidates(ctx context.Context, q story.Question, query []float32) ([]candidate, error) {
	filter := vector.Filter{StoryIDs: q.Scope.Stories, UntilChapter: q.Scope.UntilChapter}
	byMeaning, err := r.Vectors.Search(ctx, query, filter, searchDepth)
	if err != nil {
		return nil, err
	}
	byWords, err := r.Library.SearchWords(ctx, terms.ContentWords(q.Text), filter, searchDepth)
	if err != nil {
		return nil, err
	}

	fused := map[int64]float64{}
	for _, hits := range [][]vector.Hit{byMeaning, byWords} {
		for rank, hit := range hits {
			fused[hit.PassageID] += 1 / float64(rankDamping+rank)
		}
	}
	ids := slices.SortedFunc(maps.Keys(fused), func(a, b int64) int {
		return cmp.Or(cmp.Compare(fused[b], fused[a]), cmp.Compare(a, b))
	})
	return r.load(ctx, ids[:min(len(ids), shortlist)])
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
			candidates = append(candidates, candidate{Passage: passage, before: byID[id-1], after: byID[id+1]})
		}
	}
	return candidates, err
}

func (r Retriever) rerank(ctx context.Context, question string, candidates []candidate) (Ranking, error) {
	texts := make([]string, len(candidates))
	for i, candidate := range candidates {
		texts[i] = candidate.Text
	}
	scores, err := r.Encoders.Score(ctx, question, texts)
	if err != nil {
		return nil, err
	}
	for i, score := range scores {
		candidates[i].Score = score
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates, nil
}
