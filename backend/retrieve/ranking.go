package retrieve

import (
	"cmp"
	"math"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// How evidence is chosen, tuned on FairytaleQA's training questions. Margins are
// in the reranker's log-odds.
const (
	// margin is how far below the best passage another is still worth reading.
	margin = 3
	// A passage that matches "What happened when…" often ends just before the
	// answer, so its neighbours are let in at a handicap.
	afterHandicap  = 2
	beforeHandicap = 2.9

	// The most words given to the model. The reranker is unsure when it gives no
	// passage even odds, which is how it takes a question in other words.
	sureWords   = 200
	unsureWords = 320
)

// candidate is a passage with the ones stored on either side of it.
type candidate struct {
	story.Passage
	before, after story.Passage
}

// Ranking is what a search found, best first.
type Ranking []candidate

// Distinct returns the passages that overlap no better one.
func (r Ranking) Distinct() []story.Passage {
	kept := []story.Passage{}
	for _, c := range r {
		if !slices.ContainsFunc(kept, func(better story.Passage) bool { return overlap(better, c.Passage) }) {
			kept = append(kept, c.Passage)
		}
	}
	return kept
}

// Evidence returns what the chat model should read: the best passages that fit
// the budget, joined where they overlap, in story order.
func (r Ranking) Evidence() []story.Passage {
	evidence := []story.Passage{}
	if len(r) == 0 {
		return evidence
	}
	best, budget := logOdds(r[0].Score), sureWords
	if best < 0 {
		budget = unsureWords
	}
	for _, passage := range r.withNeighbours() {
		larger := include(evidence, passage)
		if logOdds(passage.Score) >= best-margin && countWords(larger) <= budget || len(evidence) == 0 {
			evidence = larger
		}
	}
	slices.SortFunc(evidence, func(a, b story.Passage) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.StoryID, b.StoryID), cmp.Compare(a.Start, b.Start))
	})
	return evidence
}

// withNeighbours returns the passages and their neighbours, best first.
func (r Ranking) withNeighbours() []story.Passage {
	var passages []story.Passage
	for _, c := range r {
		add := func(neighbour story.Passage, handicap float64) {
			// The same chapter is sure to be in scope.
			if neighbour.StoryID == c.StoryID && neighbour.Chapter == c.Chapter {
				neighbour.Score = 1 / (1 + math.Exp(handicap-logOdds(c.Score)))
				passages = append(passages, neighbour)
			}
		}
		passages = append(passages, c.Passage)
		add(c.after, afterHandicap)
		add(c.before, beforeHandicap)
	}
	slices.SortStableFunc(passages, func(a, b story.Passage) int { return cmp.Compare(b.Score, a.Score) })
	return passages
}

func logOdds(score float64) float64 {
	const least = 1e-7 // a float32 score can round to 0 or 1
	return math.Log(max(score, least) / max(1-score, least))
}

// include returns a copy of evidence that covers passage too.
func include(evidence []story.Passage, passage story.Passage) []story.Passage {
	var result []story.Passage
	for _, other := range evidence {
		if overlap(other, passage) {
			passage = join(other, passage)
		} else {
			result = append(result, other)
		}
	}
	return append(result, passage)
}

func overlap(a, b story.Passage) bool {
	return a.StoryID == b.StoryID && a.Start < b.End && b.Start < a.End
}

func join(a, b story.Passage) story.Passage {
	if b.Start < a.Start {
		a, b = b, a
	}
	if b.End > a.End {
		a.Text += b.Text[a.End-b.Start:]
		a.End = b.End
	}
	a.Score = max(a.Score, b.Score)
	return a
}

func countWords(passages []story.Passage) int {
	words := 0
	for _, passage := range passages {
		words += terms.Count(passage.Text)
	}
	return words
}
