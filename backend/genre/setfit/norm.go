package setfit

import (
	"math"

	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// normPass is what the backward pass needs of a layer normalisation.
type normPass struct {
	scale    []float32
	standard gemm.Matrix // each row with mean 0 and variance 1
	shrink   []float32   // what each row was multiplied by to get there
}

// normalize overwrites in.
func normalize(in gemm.Matrix, n bert.Norm, epsilon float32) (gemm.Matrix, normPass) {
	out, pass := zerosLike(in), normPass{scale: n.Scale, standard: in, shrink: make([]float32, in.Rows)}
	for i := range in.Rows {
		row, result := in.Row(i), out.Row(i)
		center(row)
		pass.shrink[i] = float32(1 / math.Sqrt(float64(dot(row, row)/float32(len(row))+epsilon)))
		for j := range row {
			row[j] *= pass.shrink[i]
			result[j] = row[j]*n.Scale[j] + n.Bias[j]
		}
	}
	return out, pass
}

// backward turns the gradient of the output into that of the input, in place.
func (p normPass) backward(d gemm.Matrix) {
	for i := range d.Rows {
		row, standard := d.Row(i), p.standard.Row(i)
		for j := range row {
			row[j] *= p.scale[j]
		}
		center(row)
		addScaled(row, standard, -dot(row, standard)/float32(len(row)))
		scale(row, p.shrink[i])
	}
}
