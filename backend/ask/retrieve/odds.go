package retrieve

import "math"

// LogOdds spreads out probabilities that crowd near 0 and 1, as scores and doubts do.
func LogOdds(p float64) float64 {
	const least = 1e-7 // a float32 can round to 0 or 1
	return math.Log(max(p, least) / max(1-p, least))
}
