package genre

import (
	"slices"

	"storyshelf/backend/genre/setfit"
)

const (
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

// fit fits the heads to the examples' vectors, and calibrates and scores the
// genre head by cross-validation.
func (c *Classifier) fit(threads int) {
	heads := make([]setfit.Head, 1+folds) // by the fold that each has not seen
	setfit.Each(len(heads), threads, func(fold int) {
		if points := c.pointsOutside(fold); len(points) > 0 {
			heads[fold] = setfit.FitHead(points, len(c.Genres), headDecay/float64(len(c.Genres)))
		}
	})
	c.head = heads[noFold]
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
		score.Total++
		if trial.Right() {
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
