package setfit

import "math"

// Beyond ±geluReach, GELU is 0 or its input to within float32's precision.
const (
	geluReach   = 6
	geluPerUnit = 256
)

// geluTable holds the cumulative normal distribution at even steps. Looking it up is good
// to 1e-6, where calling math.Erf would take as long as the matrix products.
type geluTable [2*geluReach*geluPerUnit + 2]float32

func newGELUTable() *geluTable {
	var table geluTable
	for i := range table {
		table[i] = float32(math.Erfc((geluReach-float64(i)/geluPerUnit)/math.Sqrt2) / 2)
	}
	return &table
}

// apply replaces each value with its GELU, and returns the derivatives.
func (t *geluTable) apply(values []float32) []float32 {
	slopes := make([]float32, len(values))
	for i, x := range values {
		var position float32 // stays 0 for NaN too
		if x >= geluReach {
			position = 2 * geluReach * geluPerUnit
		} else if x > -geluReach {
			position = (x + geluReach) * geluPerUnit
		}
		step := int(position)
		rise := t[step+1] - t[step]
		below := t[step] + rise*(position-float32(step))
		values[i], slopes[i] = x*below, below+x*rise*geluPerUnit
	}
	return slopes
}
