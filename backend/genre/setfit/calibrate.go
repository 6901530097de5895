package setfit

import (
	"math"
	"slices"
)

// Trial is what a head made of a point that it was not trained on.
type Trial struct {
	Scores []float32
	Class  int // the right one
	Weight float64
}

// Right reports whether the right class scored highest.
func (t Trial) Right() bool { return t.Scores[t.Class] == slices.Max(t.Scores) }

// Sharpness returns the factor for Head.Sharpen under which the trials' outcomes
// are likeliest: temperature scaling, after Guo and others.
func Sharpness(trials []Trial) float64 {
	best, lowest := 1.0, math.Inf(1)
	for factor := 0.1; factor < 10; factor *= 1.03 {
		// A few trials that all went well must not call for certainty.
		loss := math.Pow(math.Log(factor), 2)
		for _, trial := range trials {
			chances := slices.Clone(trial.Scores)
			scale(chances, float32(factor))
			softmax(chances)
			loss -= trial.Weight * math.Log(float64(chances[trial.Class]))
		}
		if loss < lowest {
			best, lowest = factor, loss
		}
	}
	return best
}
