package onnx

import (
	"cmp"
	"math"
	"slices"

	"storyshelf/backend/model/bert"
)

const (
	// tableRange suits values that are only looked up.
	tableRange = 127
	// productRange suits weights. AVX2 adds pairs of products in 16 bits, where
	// 2 × 255 × 64 is the most that fits.
	productRange = 64
)

// quantize rounds each row to whole numbers within ±limit, and returns the
// scale that restores each row.
func quantize(m bert.Matrix, limit float32) (values []int8, scales []float32) {
	values = make([]int8, 0, len(m.Data))
	for row := range slices.Chunk(m.Data, m.Columns) {
		peak := max(slices.Max(row), -slices.Min(row))
		scale := cmp.Or(peak/limit, 1)
		for _, weight := range row {
			values = append(values, int8(math.Round(float64(weight/scale))))
		}
		scales = append(scales, scale)
	}
	return values, scales
}

func transpose[T any](data []T, rows, columns int) []T {
	transposed := make([]T, len(data))
	for i, value := range data {
		transposed[i%columns*rows+i/columns] = value
	}
	return transposed
}
