package retrieve

import (
	"cmp"
	"math"
	"slices"

	"storyshelf/backend/story"
)

// How evidence is chosen, tuned on FairytaleQA's training questions and on
// paraphrases of them. Margins are in the reranker's log-odds.
const (
	// margin is how far below the best passage another is still worth reading.
	margin = 3
	// A passage that matches "What happened when…" often ends just before the
	// answer, so its neighbours are let in at a handicap.
	afterHandicap  = 2
	beforeHandicap = 2.9

	evenOdds = 0.5
)

// candidate is a passage with the ones stored on either side of it.
type candidate struct {
	id int64
	story.Passage
	before, after story.Passage
}

// Ranking is what a search found, best first.
type Ranking []candidate

func sorted(candidates []candidate) Ranking {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// unsure reports whether the reranker gave no passage even odds.
func (r Ranking) unsure() bool { return len(r) > 0 && r[0].Score < evenOdds }

// Distinct returns the first few passages that overlap no better one.
func (r Ranking) Distinct() []story.Passage {
	kept := []story.Passage{}
	for _, c := range r {
		if !overlapsAny(c.Passage, kept) {
			kept = append(kept, c.Passage)
		}
	}
	return first(kept, shortlist)
}

// Widest fills a budget of words whatever the reranker thinks, with passages that overlap none of those used.
func (r Ranking) Widest(words int, used []story.Passage) []story.Passage {
	passages := r.passages()
	if !r.unsure() {
		passages = append(r.closeToBest(), passages...)
	}
	return Fill(slices.DeleteFunc(passages, func(p story.Passage) bool { return overlapsAny(p, used) }), words)
}

// Fill takes each passage that still fits in so many words, and the first even if it does not.
// They are joined where they overlap, and come in story order.
func Fill(bestFirst []story.Passage, words int) []story.Passage {
	evidence := []story.Passage{}
	for _, passage := range bestFirst {
		if larger := include(evidence, passage); countWords(larger) <= words || len(evidence) == 0 {
			evidence = larger
		}
	}
	return inStoryOrder(evidence)
}

func (r Ranking) passages() []story.Passage {
	passages := make([]story.Passage, len(r))
	for i, c := range r {
		passages[i] = c.Passage
	}
	return passages
}

// closeToBest returns the passages and neighbours within the margin, best first.
func (r Ranking) closeToBest() []story.Passage {
	var passages []story.Passage
	for _, c := range r {
		add := func(neighbour story.Passage, handicap float64) {
			// The next chapter is another scene, and may not have been asked about.
			if neighbour.StoryID == c.StoryID && neighbour.Chapter == c.Chapter {
				neighbour.Score = 1 / (1 + math.Exp(handicap-LogOdds(c.Score)))
				passages = append(passages, neighbour)
			}
		}
		passages = append(passages, c.Passage)
		add(c.after, afterHandicap)
		add(c.before, beforeHandicap)
	}
	slices.SortStableFunc(passages, func(a, b story.Passage) int { return cmp.Compare(b.Score, a.Score) })
	return slices.DeleteFunc(passages, func(p story.Passage) bool { return LogOdds(p.Score) < LogOdds(r[0].Score)-margin })
}
