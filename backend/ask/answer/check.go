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

// statement returns what a reply to a question claims.
func statement(question, reply string) string {
	question = terms.Capitalised(strings.TrimRight(question, "?"))
	if asksForDoer(question) { // The checker is stricter with a plain statement, and here one is easily made.
		return strings.TrimSuffix(reply, ".") + strings.TrimPrefix(question, "Who") + "."
	}
	return question + "? " + reply
}

// isGuess reports whether the sources give no ground for what is said. Having its words is not enough: whoever is named near a death is not the killer.
func isGuess(ctx context.Context, checker Checker, said string, sources []story.Passage) (bool, error) {
	var sentences []terms.Sentence
	seen := map[string]bool{}
	for _, s := range sentencesOf(sources) {
		if !s.planted && !seen[s.Text] {
			sentences, seen[s.Text] = append(sentences, terms.Sentence{Text: s.Text, Terms: terms.Tenseless(s.Text)}), true
		}
	}
	odds, err := checker.Check(ctx, []story.Statement{{Text: said, Passage: terms.Gather(sentences, terms.Tenseless(said), checkedBytes)}})
	return err == nil && odds[0] < leastOdds, err
}

// withoutGuesses returns the sentences of a text that the sources give ground for, and counts the others.
func withoutGuesses(ctx context.Context, checker Checker, text string, sources []story.Passage) (kept string, guesses int, err error) {
	for _, sentence := range pieces(text) {
		switch guess, err := isGuess(ctx, checker, strings.TrimSpace(sentence), sources); {
		case err != nil:
			return "", 0, err
		case guess:
			guesses++
		default:
			kept += sentence
		}
	}
	return strings.TrimSpace(kept), guesses, nil
}
