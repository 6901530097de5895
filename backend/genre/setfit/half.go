package setfit

import "github.com/x448/float16"

// Narrow rounds values to half precision.
func Narrow(values []float32) []float16.Float16 {
	halves := make([]float16.Float16, len(values))
	for i, v := range values {
		halves[i] = float16.Fromfloat32(v)
	}
	return halves
}

// Widen is the reverse of Narrow.
func Widen(halves []float16.Float16) []float32 {
	values := make([]float32, len(halves))
	for i, half := range halves {
		values[i] = half.Float32()
	}
	return values
}
