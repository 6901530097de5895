// Package setfit trains the two halves of a SetFit classifier on the CPU: a
// sentence encoder that is tuned contrastively, and a logistic head on its
// vectors. The same input and seed always give the same weights on one kind of
// processor, whatever the number of threads.
//
// Tuning changes only a low-rank Adapter on the encoder's top layers. The layers
// below them run once for each text, and not once for each step.
package setfit

// Recipe holds every hyperparameter of tuning.
type Recipe struct {
	Steps int
	// A step draws two samples from each of at most Classes classes, and pools at
	// most Windows windows of each.
	Classes, Windows int
	Rate             float64 // Adam's, at its peak
	Temperature      float64 // divides the cosines in the loss
	Seed             uint64
}

// rateAt rises over the first tenth of the steps, and then falls to zero.
func (r Recipe) rateAt(step int) float64 {
	const warmUp = 0.1
	done, steps := float64(step), float64(r.Steps)
	return r.Rate * min((done+1)/(warmUp*steps), (steps-done)/((1-warmUp)*steps))
}
