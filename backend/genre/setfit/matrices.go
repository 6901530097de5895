package setfit

import (
	"slices"

	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// matrix views a checkpoint's weights without copying them.
func matrix(m bert.Matrix) gemm.Matrix { return gemm.Of(m.Rows, m.Columns, m.Data) }

func zerosLike(m gemm.Matrix) gemm.Matrix { return gemm.New(m.Rows, m.Columns) }

// repeatRow returns a matrix that has row in each of its rows.
func repeatRow(row []float32, rows int) gemm.Matrix {
	return gemm.Of(rows, len(row), slices.Repeat(row, rows))
}
