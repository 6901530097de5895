package eval

import (
	"strings"
	"time"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// heldShare is the share of an answer's words the passages must have to hold it.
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

// rougeN returns a measure: the F1 of the runs of n stemmed words that two texts share.
func rougeN(n int) func(answer, reference string) float64 {
	count := func(text string) (runs map[string]int, total int) {
		runs = map[string]int{}
		for stems := terms.Stems(text); len(stems) >= n; stems = stems[1:] {
			runs[strings.Join(stems[:n], " ")]++
			total++
		}
		return runs, total
	}
	return func(answer, reference string) float64 {
		a, inA := count(answer)
		b, inB := count(reference)
		shared := 0
		for run, times := range a {
			shared += min(times, b[run])
		}
		return 2 * float64(shared) / float64(max(1, inA+inB))
	}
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

func holdAnswer(passages []story.Passage, references []string) bool {
	var text strings.Builder
	for _, passage := range passages {
		text.WriteString(passage.Text + "\n")
	}
	return bestOf(references, text.String(), wordRecall) >= heldShare
}

func milliseconds(d time.Duration) float64 { return 1000 * d.Seconds() }
