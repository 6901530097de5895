package setfit

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// clouds scatters counts[class] points around a corner for each class.
func clouds(counts ...int) []Point {
	random := rand.New(rand.NewPCG(1, 1))
	var points []Point
	for class, count := range counts {
		for range count {
			vector := make([]float32, len(counts))
			for i := range vector {
				vector[i] = float32(0.3 * random.NormFloat64())
			}
			vector[class]++
			points = append(points, Point{Vector: vector, Class: class, Weight: 1 + random.Float64()})
		}
	}
	return points
}

func TestTheHeadsGradientMatchesFiniteDifferences(t *testing.T) {
	problem := newRegression(clouds(5, 9, 2), 3, 0.1)
	x := []float64{0.3, -0.2, 0.1, 0.5, -0.4, 0.6, 0.2, -0.1, 0, 0.1, -0.7, 0.2}
	_, gradient := problem.at(x)
	for i := range x {
		const step = 1e-2
		lossAt := func(distance float64) float64 {
			moved := slices.Clone(x)
			moved[i] += distance
			loss, _ := problem.at(moved)
			return loss
		}
		assert.InDelta(t, (lossAt(step)-lossAt(-step))/(2*step), gradient[i], 1e-4)
	}
}

func TestARareClassIsAsLikelyAsACommonOne(t *testing.T) {
	head := FitHead(clouds(300, 20), 2, 0.05)
	assert.Greater(t, head.Probabilities([]float32{1, 0})[0], float32(0.75))
	assert.Greater(t, head.Probabilities([]float32{0, 1})[1], float32(0.75))
	assert.InDelta(t, 0.5, head.Probabilities([]float32{0.5, 0.5})[0], 0.08)
}

func TestCalibrationMatchesConfidenceToOutcomes(t *testing.T) {
	var trials []Trial
	for i := range 1000 {
		trials = append(trials, Trial{Scores: []float32{4, 0}, Class: i % 4 / 3, Weight: 1})
	}
	head := Head{{4}, {0}}
	head.Sharpen(Sharpness(trials))
	assert.InDelta(t, 0.75, head.Probabilities(nil)[0], 0.01, "three in four were right")

	lucky := []Trial{{Scores: []float32{1, 0}, Weight: 1}, {Scores: []float32{1, 0}, Weight: 1}}
	assert.Less(t, Sharpness(lucky), 2.0, "two right answers prove little")
}
