package retrieve

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

const (
	// storiesWeighed is how many stories the reranker reads from, and storiesRanked how many are returned.
	storiesWeighed = 12
	storiesRanked  = 5
	// A story is about what it comes back to, but a novel must not win by its length.
	hitsCounted = 3
)

// RankStories returns the best passage of each of the stories that are most about a subject, best first.
func (r Retriever) RankStories(ctx context.Context, intent understand.Intent) ([]story.Passage, error) {
	if intent.Scope.MatchesNothing() {
		return nil, nil
	}
	byMeaning, byWords, err := r.search(ctx, intent, meaningDepth)
	if err != nil {
		return nil, err
	}
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	passages, err := r.Library.Passages(ctx, passageIDs(slices.Concat(byMeaning, byWords)))
	if err != nil {
		return nil, err
	}
	meant, bestMeant := storyVotes(byMeaning, passages)
	worded, bestWorded := storyVotes(byWords, passages)
	var ids []int64
	for _, storyID := range first(fuse(meant, worded).best(), storiesWeighed) {
		ids = append(ids, slices.Compact(slices.Concat(bestMeant[storyID], bestWorded[storyID]))...)
	}
	ranking, err := r.rerank(ctx, intent.Text, ids)
	if err != nil {
		return nil, err
	}
	var reranked []string
	best := map[string]story.Passage{}
	for _, c := range ranking {
		if _, met := best[c.StoryID]; !met {
			reranked, best[c.StoryID] = append(reranked, c.StoryID), c.Passage
		}
	}
	// The reranker settles a tie, which the stories' random ids would otherwise do.
	fused := fuse(meant, worded, reranked)
	slices.SortStableFunc(reranked, func(a, b string) int { return cmp.Compare(fused[b], fused[a]) })
	var ranked []story.Passage
	for _, storyID := range reranked {
		ranked = append(ranked, best[storyID])
	}
	return first(ranked, storiesRanked), nil
}

// storyVotes orders stories by their best few hits, and gives the best hit of each.
func storyVotes(hits []vector.Hit, passages map[int64]story.Passage) (stories []string, best map[string][]int64) {
	tally, counted := votes[string]{}, map[string][]story.Passage{}
	best = map[string][]int64{}
	for rank, hit := range hits {
		passage, exists := passages[hit.PassageID]
		earlier := counted[passage.StoryID]
		if !exists || len(earlier) == hitsCounted || overlapsAny(passage, earlier) {
			continue
		}
		if len(earlier) == 0 {
			best[passage.StoryID] = []int64{hit.PassageID}
		}
		counted[passage.StoryID] = append(earlier, passage)
		tally[passage.StoryID] += vote(rank)
	}
	return tally.best(), best
}
