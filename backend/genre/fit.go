package genre

import (
	"cmp"
	"slices"

	"storyshelf/backend/setfit"
	"storyshelf/backend/terms"
)

const (
	folds = 3
	// headDecay is divided among the genres. Like gateDecay and notFictionBar, it
	// was chosen by cross-validation on the built-in examples.
	headDecay     = 4e-3
	gateDecay     = 1e-4
	notFictionBar = 0.5
)

// The gate's classes.
const (
	classFiction = iota
	classNotFiction
)

// assignFolds spreads each genre's new examples evenly, and keeps a group together.
func assignFolds(examples []example) {
	dissolveLoneGroups(examples)
	ofGroup, counts := map[string]int{}, map[string][]int{}
	place := func(e *example, fold int) {
		e.Fold, ofGroup[cmp.Or(e.Group, e.Digest)] = fold, fold
		counts[e.Genre][fold-1]++
	}
	var waiting []*example
	for i := range examples {
		e := &examples[i]
		if counts[e.Genre] == nil {
			counts[e.Genre] = make([]int, folds)
		}
		if e.Fold > 0 {
			place(e, e.Fold)
		} else {
			waiting = append(waiting, e)
		}
	}
	for _, e := range waiting {
		emptiest := 1 + slices.Index(counts[e.Genre], slices.Min(counts[e.Genre]))
		place(e, cmp.Or(ofGroup[cmp.Or(e.Group, e.Digest)], emptiest))
	}
}

// dissolveLoneGroups lets a writer whose work is all there is of a genre be tested on it.
func dissolveLoneGroups(examples []example) {
	groups := map[string]terms.Set{}
	for _, e := range examples {
		if groups[e.Genre] == nil {
			groups[e.Genre] = terms.Set{}
		}
		groups[e.Genre][cmp.Or(e.Group, e.Digest)] = true
	}
	for i, e := range examples {
		if len(groups[e.Genre]) == 1 {
			examples[i].Group = ""
		}
	}
}

// fit fits the heads to the examples' vectors, and calibrates and scores the
// genre head by cross-validation.
func (c *Classifier) fit(threads int) {
	// No example is in fold 0, so heads[0] learns from them all.
	heads := make([]setfit.Head, 1+folds)
	setfit.Each(len(heads), threads, func(fold int) {
		if points := c.pointsOutside(fold); len(points) > 0 {
			heads[fold] = setfit.FitHead(points, len(c.Genres), headDecay/float64(len(c.Genres)))
		}
	})
	c.head = heads[0]
	c.head.Sharpen(setfit.Sharpness(c.crossValidate(heads)))
	c.gate = c.fitGate()
}

func (c *Classifier) pointsOutside(fold int) []setfit.Point {
	var points []setfit.Point
	for _, e := range c.Examples {
		if class := slices.Index(c.Genres, e.Genre); class >= 0 && e.Fold != fold {
			points = append(points, setfit.Point{Vector: e.vector, Class: class, Weight: e.weight()})
		}
	}
	return points
}

// crossValidate passes over an example whose genre has none in another fold to learn from.
func (c *Classifier) crossValidate(heads []setfit.Head) []setfit.Trial {
	var trials []setfit.Trial
	for _, e := range c.Examples {
		teaches := func(other example) bool { return other.Fold != e.Fold && other.Genre == e.Genre }
		if e.Genre == NotFiction || !slices.ContainsFunc(c.Examples, teaches) {
			continue
		}
		// Calibration goes by length, so that it suits whole stories before blurbs.
		weight := e.emphasis() * float64(e.Count) / maxWindows
		trial := setfit.Trial{Scores: heads[e.Fold].Scores(e.unseen), Class: slices.Index(c.Genres, e.Genre), Weight: weight}
		trials = append(trials, trial)

		score := &c.Yours
		if e.Origin == fromBuiltIn {
			score = &c.BuiltIn
		}
		if score.Total++; trial.Right() {
			score.Right++
		}
	}
	return trials
}

func (c *Classifier) fitGate() setfit.Head {
	if !slices.ContainsFunc(c.Examples, func(e example) bool { return e.Genre == NotFiction }) {
		return nil
	}
	points := make([]setfit.Point, len(c.Examples))
	for i, e := range c.Examples {
		points[i] = setfit.Point{Vector: e.vector, Class: classFiction, Weight: e.weight()}
		if e.Genre == NotFiction {
			points[i].Class = classNotFiction
		}
	}
	return setfit.FitHead(points, 2, gateDecay)
}
