package evidence

import (
	"cmp"
	"math"
	"slices"

	"storyshelf/backend/story"
)

// Candidate is a window that may hold the answer. Its Score is the chance of that, among its ranking.
type Candidate struct {
	story.Passage
	Clues Clues
	// Pick is what the reader model chose, in the story's offsets, if that lies here.
	Pick *story.Pick

	skim   skim
	window int
}

func (s skim) candidate(window int) Candidate {
	clues := Clues{}
	for clue, column := range s.columns {
		clues[clue] = column[window]
	}
	return Candidate{Passage: s.book.Windows[window], Clues: clues, skim: s, window: window}
}

// shortlist returns the windows of some chapters that the cheap clues favour. A culprit is sought in the last quarter.
func shortlist(skims []skim, chapters story.Chapters, weights Clues, count int) []Candidate {
	type scored struct {
		skim, window int
		worth        float64
	}
	var all []scored
	for n, s := range skims {
		worths := make([]float64, len(s.book.Windows))
		for _, clue := range weights.names() {
			weight := weights[clue]
			for i, strength := range s.columns[clue] {
				worths[i] += weight * strength
			}
		}
		for i, window := range s.book.Windows {
			if chapters.Has(window.Chapter) && (!s.part.OfCulprit || chapters.Last > 0 || window.End > len(s.book.Text)*3/4) {
				all = append(all, scored{n, i, worths[i]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b scored) int { return cmp.Compare(b.worth, a.worth) })
	candidates := make([]Candidate, min(count, len(all)))
	for i := range candidates {
		candidates[i] = skims[all[i].skim].candidate(all[i].window)
	}
	return candidates
}

// neighbour returns the window so many steps on. The next chapter is another scene, and may not have been asked about.
func (c Candidate) neighbour(step int) (window story.Passage, exists bool) {
	windows := c.skim.book.Windows
	if at := c.window + step; at >= 0 && at < len(windows) && windows[at].Chapter == c.Chapter {
		return windows[at], true
	}
	return c.Passage, false
}

// withNeighbours adds the windows on either side, since one that matches "What happened when…" often ends just before the answer.
func withNeighbours(candidates []Candidate) []Candidate {
	type place struct {
		story  string
		window int
	}
	index := map[place]int{}
	for i, c := range candidates {
		index[place{c.StoryID, c.window}] = i
	}
	for _, c := range slices.Clone(candidates) {
		for step, clue := range []Clue{0: "reranker after", 2: "reranker before"} {
			if _, exists := c.neighbour(step - 1); !exists || clue == "" {
				continue
			}
			next := place{c.StoryID, c.window + step - 1}
			if _, met := index[next]; !met {
				index[next], candidates = len(candidates), append(candidates, c.skim.candidate(next.window))
			}
			candidates[index[next]].Clues[clue] = c.Clues["reranker"]
		}
	}
	return candidates
}

// weighed scores the candidates against each other, and sorts them best first.
func weighed(candidates []Candidate, weights Clues) []Candidate {
	var total float64
	for i, c := range candidates {
		candidates[i].Score = math.Exp(c.Clues.worth(weights))
		total += candidates[i].Score
	}
	for i := range candidates {
		candidates[i].Score /= total
	}
	slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}
