package evidence

// Depth is how hard a question is looked into.
type Depth int

// The depths.
const (
	Quick Depth = iota
	Thorough
	Harder
	// Skimmed has no use for the models, and gives many candidates to fit the weights to.
	Skimmed
)

// longStory is the words from which a story has too many likely places for a few passages to cover.
const longStory = 10_000

// effort is how much the models read.
type effort struct {
	// shortlist counts the windows for the reranker, and scenes those that the reader reads with their neighbours.
	shortlist, scenes int
	// words is the most that the chat model reads. It is given no more once the chance that it has the answer is enough.
	words  int
	enough float64
}

func (d Depth) effort(length int) effort {
	switch {
	case d == Skimmed:
		return effort{shortlist: 150}
	case d == Harder:
		return effort{shortlist: 800, scenes: 150, words: 900, enough: 1}
	case d == Thorough:
		return effort{shortlist: 60, scenes: 16, words: 750, enough: 1}
	case length >= longStory:
		return effort{shortlist: 40, scenes: 10, words: 440, enough: 0.96}
	}
	return effort{shortlist: 20, scenes: 6, words: 340, enough: 0.8}
}
