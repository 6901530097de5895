package setfit

import "math"

// adam is the optimiser of Kingma and Ba, with their constants.
type adam struct {
	steps        int
	mean, square []float64 // of each value's gradient
}

func newAdam(size int) adam { return adam{mean: make([]float64, size), square: make([]float64, size)} }

func (a *adam) update(values, gradient []float32, rate float64) {
	const meanDecay, squareDecay, epsilon = 0.9, 0.999, 1e-8
	a.steps++
	meanWeight, squareWeight := 1-math.Pow(meanDecay, float64(a.steps)), 1-math.Pow(squareDecay, float64(a.steps))
	for i := range values {
		g := float64(gradient[i])
		a.mean[i] += (1 - meanDecay) * (g - a.mean[i])
		a.square[i] += (1 - squareDecay) * (g*g - a.square[i])
		values[i] -= float32(rate * a.mean[i] / meanWeight / (math.Sqrt(a.square[i]/squareWeight) + epsilon))
	}
}
