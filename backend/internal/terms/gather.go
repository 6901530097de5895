package terms

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// Sentence is some text with its terms.
type Sentence struct {
	Text  string
	Terms Set
}

// Gather joins the sentences that bear most on some terms, in their order, up to about so many bytes.
func Gather(sentences []Sentence, said Set, bytes int) string {
	// A term is wanted less the more sentences have it, and each time that it is taken.
	const again = 0.3
	ordered := slices.Sorted(maps.Keys(said)) // so that ties always fall the same way
	wanted := map[string]float64{}
	for _, term := range ordered {
		having := slices.DeleteFunc(slices.Clone(sentences), func(s Sentence) bool { return !s.Terms[term] })
		wanted[term] = math.Log(1 + float64(len(sentences))/float64(max(1, len(having))))
	}
	taken := make([]string, len(sentences))
	for room := bytes; ; {
		best, most := -1, 0.0
		for i, s := range sentences {
			gain := 0.0
			for _, term := range ordered {
				if s.Terms[term] {
					gain += wanted[term]
				}
			}
			if gain > most && taken[i] == "" && (len(s.Text) <= room || room == bytes) {
				best, most = i, gain
			}
		}
		if best < 0 {
			return OneLine(strings.Join(taken, " "))
		}
		taken[best] = sentences[best].Text
		room -= len(taken[best])
		for term := range sentences[best].Terms {
			wanted[term] *= again
		}
	}
}
