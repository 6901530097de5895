package setfit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/gonum"
)

// Pool returns the unit vector in the direction of the vectors' sum. It makes
// one vector of a text's windows.
func Pool(vectors ...[]float32) []float32 { return newUnitSum(vectors).vector }

// unitSum is a sum of vectors, divided by its length.
type unitSum struct {
	vector []float32
	length float32
}

func newUnitSum(vectors [][]float32) unitSum {
	sum := make([]float32, len(vectors[0]))
	for _, vector := range vectors {
		addScaled(sum, vector, 1)
	}
	length := float32(math.Sqrt(float64(dot(sum, sum))))
	scale(sum, 1/length)
	return unitSum{sum, length}
}

// backward returns the gradient of each term of the sum.
func (u unitSum) backward(d []float32) []float32 {
	dTerm := slices.Clone(d)
	addScaled(dTerm, u.vector, -dot(d, u.vector))
	scale(dTerm, 1/u.length)
	return dTerm
}

// Difference returns a − b.
func Difference(a, b []float32) []float32 {
	difference := slices.Clone(a)
	addScaled(difference, b, -1)
	return difference
}

// Mean returns the mean of one or more vectors.
func Mean(vectors [][]float32) []float32 {
	mean := make([]float32, len(vectors[0]))
	for _, vector := range vectors {
		addScaled(mean, vector, 1/float32(len(vectors)))
	}
	return mean
}

func dot(a, b []float32) float32 { return gonum.Implementation{}.Sdot(len(a), a, 1, b, 1) }

func addScaled(sum, term []float32, factor float32) {
	gonum.Implementation{}.Saxpy(len(sum), factor, term, 1, sum, 1)
}

func scale(values []float32, factor float32) {
	gonum.Implementation{}.Sscal(len(values), factor, values, 1)
}

func center(values []float32) {
	var sum float32
	for _, v := range values {
		sum += v
	}
	mean := sum / float32(len(values))
	for i := range values {
		values[i] -= mean
	}
}

// softmax turns scores into probabilities, in place.
func softmax(scores []float32) {
	// Anything lower would be a denormal number, which processors multiply slowly.
	const lowest = -40
	top, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(max(score-top, lowest))))
		sum += scores[i]
	}
	scale(scores, 1/sum)
}
