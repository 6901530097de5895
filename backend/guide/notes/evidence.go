package notes

import (
	"maps"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// evidenceBytes is as much as the checker reads. Given a whole section, it is unsure of everything.
const evidenceBytes = 1100

// evidenceFor gathers the sentences that bear on some terms, in their order. A sentence that sums up
// draws on places that lie far apart, so no one stretch of the section would bear it out.
func (s section) evidenceFor(said terms.Set) string {
	// A term is wanted less each time that it is met.
	const again = 0.3
	ordered := slices.Sorted(maps.Keys(said)) // so that ties always fall the same way
	wanted := map[string]float64{}
	for _, term := range ordered {
		wanted[term] = math.Log(1 + float64(len(s.sentences))/float64(max(1, s.spread[term])))
	}
	taken := make([]string, len(s.sentences))
	for room := evidenceBytes; ; {
		best, most := -1, 0.0
		for i, one := range s.sentences {
			gain := 0.0
			for _, term := range ordered {
				if one.terms[term] {
					gain += wanted[term]
				}
			}
			if gain > most && taken[i] == "" && !one.planted && (one.End-one.Start <= room || room == evidenceBytes) {
				best, most = i, gain
			}
		}
		if best < 0 {
			return terms.OneLine(strings.Join(taken, " "))
		}
		taken[best] = s.sentences[best].Of(s.text)
		room -= len(taken[best])
		for term := range s.sentences[best].terms {
			wanted[term] *= again
		}
	}
}
