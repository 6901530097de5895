package eval

import "storyshelf/backend/terms"

// heldShare is how many of an answer's words the passages must have to hold it.
const heldShare = 0.8

// rougeL returns the F1 of the longest common subsequence of stemmed words.
func rougeL(answer, reference string) float64 {
	a, b := terms.Stems(answer), terms.Stems(reference)
	if len(a) == 0 || len(b) == 0 {
		return 0
	}
	longest := make([]int, len(b)+1)
	for _, word := range a {
		diagonal := 0
		for j, other := range b {
			next := max(longest[j], longest[j+1])
			if word == other {
				next = diagonal + 1
			}
			diagonal, longest[j+1] = longest[j+1], next
		}
	}
	return 2 * float64(longest[len(b)]) / float64(len(a)+len(b))
}

// wordRecall returns the share of the reference's stemmed non-stop words that
// text has. A reference of stop words alone, such as "no", is taken whole.
func wordRecall(text, reference string) float64 {
	wanted := terms.Content(reference)
	if len(wanted) == 0 {
		wanted = terms.NewSet(terms.Stems(reference))
	}
	return wanted.ShareIn(terms.NewSet(terms.Stems(text)))
}

func bestOf(references []string, text string, measure func(text, reference string) float64) float64 {
	best := 0.0
	for _, reference := range references {
		best = max(best, measure(text, reference))
	}
	return best
}
