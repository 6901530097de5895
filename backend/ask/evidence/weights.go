package evidence

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
)

// Clue names one sign that a window holds the answer, or that no window does.
type Clue string

// Clues holds the strength of each, or what each is worth.
type Clues map[Clue]float64

// Weights are what the clues are worth, in log-odds. docs/contributing.md says how they are fitted.
type Weights struct {
	// Skim is for the clues that need no model, Rerank for those and the reranker's, and Read for all.
	Skim, Rerank, Read Clues
	// Quote is for choosing among the reader model's picks.
	Quote Clues
	// Silence is for the clues that the stories have no answer.
	Silence Clues
}

//go:embed weights.json
var fitted []byte

// Fitted returns the weights that Storyshelf comes with.
func Fitted() (weights Weights) {
	if err := json.Unmarshal(fitted, &weights); err != nil {
		panic(err) // it is part of the program
	}
	return weights
}

// names are in order, so that sums always round, and ties always fall, the same way.
func (c Clues) names() []Clue { return slices.Sorted(maps.Keys(c)) }

func (c Clues) worth(weights Clues) (sum float64) {
	for _, name := range c.names() {
		sum += c[name] * weights[name]
	}
	return sum
}
