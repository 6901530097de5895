package genre

import (
	"cmp"
	"slices"

	"storyshelf/backend/internal/terms"
)

// Cross-validation numbers its folds from 1. No example stays in noFold, so whatever
// is trained without that one has learnt from them all.
const (
	folds  = 3
	noFold = 0
)

// groupKey makes an example that has no group a group of its own.
func (e example) groupKey() string { return cmp.Or(e.Group, e.Digest) }

// assignFolds spreads each genre's new examples evenly, and keeps a group together.
func assignFolds(examples []example) {
	dissolveLoneGroups(examples)
	ofGroup, counts := map[string]int{}, map[string][]int{}
	place := func(e *example, fold int) {
		e.Fold, ofGroup[e.groupKey()] = fold, fold
		counts[e.Genre][fold-1]++
	}
	var waiting []*example
	for i := range examples {
		e := &examples[i]
		if counts[e.Genre] == nil {
			counts[e.Genre] = make([]int, folds)
		}
		if e.Fold > noFold {
			place(e, e.Fold)
		} else {
			waiting = append(waiting, e)
		}
	}
	for _, e := range waiting {
		emptiest := 1 + slices.Index(counts[e.Genre], slices.Min(counts[e.Genre]))
		place(e, cmp.Or(ofGroup[e.groupKey()], emptiest))
	}
}

// dissolveLoneGroups lets a writer whose work is all there is of a genre be tested on it.
func dissolveLoneGroups(examples []example) {
	groups := map[string]terms.Set{}
	for _, e := range examples {
		if groups[e.Genre] == nil {
			groups[e.Genre] = terms.Set{}
		}
		groups[e.Genre][e.groupKey()] = true
	}
	for i, e := range examples {
		if len(groups[e.Genre]) == 1 {
			examples[i].Group = ""
		}
	}
}
