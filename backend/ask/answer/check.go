package answer

import (
	"context"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	// checkedBytes is as much as the Checker is given to read. With more, it is unsure of everything.
	checkedBytes = 1100
	// leastOdds is low, as a true answer may rest on more than the passages say outright. On the tuning
	// questions about novels, about half of the wrong answers fall below it, and a tenth of the right ones.
	leastOdds = 0.03
)

// Checker tells how likely it is that each statement follows from its passage.
type Checker interface {
	Check(ctx context.Context, statements []story.Statement) ([]float64, error)
}

// isGuess reports whether the sources give no ground for a reply. Having its words is not enough: whoever is named near a death is not the killer.
func (r reading) isGuess(ctx context.Context, question, reply string) (bool, error) {
	var sentences []terms.Sentence
	seen := map[string]bool{}
	for _, s := range sentencesOf(r.sources) {
		if !s.planted && !seen[s.Text] {
			sentences, seen[s.Text] = append(sentences, terms.Sentence{Text: s.Text, Terms: terms.Tenseless(s.Text)}), true
		}
	}
	question = terms.Capitalised(strings.TrimRight(question, "?"))
	said := question + "? " + reply
	if asksForDoer(question) { // The checker is stricter with a plain statement, and here one is easily made.
		said = strings.TrimSuffix(reply, ".") + strings.TrimPrefix(question, "Who") + "."
	}
	odds, err := r.Checker.Check(ctx, []story.Statement{{Text: said, Passage: terms.Gather(sentences, terms.Tenseless(said), checkedBytes)}})
	return err == nil && odds[0] < leastOdds, err
}
