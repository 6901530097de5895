package notes

import (
	"maps"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// evidenceBytes is about half of a section. The checker grows unsure of everything as it is given more.
const evidenceBytes = 1300

// evidenceFor returns the stretch of the section that holds most of some terms. It is unbroken, because sentences
// that are picked from here and there lose track of who speaks and who "he" is, and then bear out the wrong doer.
func (s section) evidenceFor(said terms.Set) string {
	// again is what a term counts for each time that it is met.
	const again = 0.1
	sentences := slices.DeleteFunc(slices.Clone(s.sentences), func(one sentence) bool { return one.planted })
	ordered := slices.Sorted(maps.Keys(said)) // so that ties always fall the same way
	var best []sentence
	most := -1.0
	for first := range sentences {
		stretch, held := fitting(sentences[first:]), 0.0
		for _, term := range ordered {
			if times := countHaving(stretch, term); times > 0 {
				held += (1 + again*times) * math.Log(1+float64(len(sentences))/float64(s.spread[term]))
			}
		}
		if held > most {
			best, most = stretch, held
		}
	}
	texts := make([]string, len(best))
	for i, one := range best {
		texts[i] = one.Of(s.text)
	}
	return terms.OneLine(strings.Join(texts, " "))
}

// fitting returns the first sentence, and as many more as fit in evidenceBytes.
func fitting(sentences []sentence) []sentence {
	count := 1
	for count < len(sentences) && sentences[count].End-sentences[0].Start <= evidenceBytes {
		count++
	}
	return sentences[:count]
}

func countHaving(sentences []sentence, term string) (count float64) {
	for _, one := range sentences {
		if one.terms[term] {
			count++
		}
	}
	return count
}
