package retell

import (
	"maps"
	"math"
	"slices"
)

// index tells how alike some lines are. A term counts for less the more lines have it, so two are not alike for naming the hero.
type index struct {
	lines  []line
	having map[string][]int
	// terms has those of each line, sorted, so that sums always round the same way.
	terms  [][]string
	weight map[string]float64
}

func indexOf(lines []line) index {
	x := index{lines: lines, having: map[string][]int{}, terms: make([][]string, len(lines)), weight: map[string]float64{}}
	for i, l := range lines {
		x.terms[i] = slices.Sorted(maps.Keys(l.terms))
		for _, term := range x.terms[i] {
			x.having[term] = append(x.having[term], i)
		}
	}
	for term, having := range x.having {
		x.weight[term] = math.Log(float64(1+len(lines)) / float64(len(having)))
	}
	return x
}

// share returns how much of one line another holds.
func (x index) share(of, in int) float64 {
	held, whole := 0.0, math.SmallestNonzeroFloat64
	for _, term := range x.terms[of] {
		weight := x.weight[term]
		if whole += weight; x.lines[in].terms[term] {
			held += weight
		}
	}
	return held / whole
}

// repeats returns how much of one line another tells too. Two that rest on the same passage tell the same event in
// other words, so what they share counts twice.
func (x index) repeats(of, in int) float64 {
	if x.lines[of].Support.Overlaps(x.lines[in].Support.Span) {
		return min(1, x.share(of, in)+x.share(in, of))
	}
	return x.share(of, in)
}

// echoes returns how much of each line the few likest later ones hold. A book comes back to what matters
// in it, and the credit goes to the line that told it first.
func (x index) echoes() []float64 {
	// Only lines with a rare term in common are compared, which keeps the time linear.
	const likest, rare = 3, 16
	echoes := make([]float64, len(x.lines))
	for i := range x.lines {
		shares, met := make([]float64, likest), map[int]bool{}
		for _, term := range x.terms[i] {
			if others := x.having[term]; len(others) <= rare {
				for _, other := range others {
					if other > i && !met[other] {
						shares, met[other] = append(shares, x.share(i, other)), true
					}
				}
			}
		}
		slices.Sort(shares)
		for _, share := range shares[len(shares)-likest:] {
			echoes[i] += share / likest
		}
	}
	return echoes
}
