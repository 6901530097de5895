package setfit

import (
	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// linear is a frozen dense layer, packed for both directions.
type linear struct {
	forth, back gemm.Packed
	bias        []float32
}

func newLinear(l bert.Linear, tuned bool) linear {
	packed := linear{forth: gemm.Pack(matrix(l.Weight).T()), bias: l.Bias}
	if tuned {
		packed.back = gemm.Pack(matrix(l.Weight))
	}
	return packed
}

// linearPass is what the backward pass needs of the forward one.
type linearPass struct {
	linear  *linear
	factors factors
	in      gemm.Matrix
	narrow  gemm.Matrix // in × down
}

// forward takes one row for each token. Empty factors leave the layer as it is.
func (l *linear) forward(in gemm.Matrix, f factors) (gemm.Matrix, linearPass) {
	out := repeatRow(l.bias, in.Rows)
	out.AddProduct(in, l.forth)
	pass := linearPass{linear: l, factors: f, in: in}
	if f.down.Rows > 0 {
		pass.narrow = gemm.Product(in, gemm.Pack(f.down))
		out.AddProduct(pass.narrow, gemm.Pack(f.up.T()))
	}
	return out, pass
}

// backward adds to the gradient of the factors, and to dIn unless that is empty.
func (p linearPass) backward(dOut gemm.Matrix, gradient factors, dIn gemm.Matrix) {
	dNarrow := gemm.Product(dOut, gemm.Pack(p.factors.up))
	gradient.up.AddProduct(dOut.T(), gemm.Pack(p.narrow))
	gradient.down.AddProduct(p.in.T(), gemm.Pack(dNarrow))
	if dIn.Rows > 0 {
		dIn.AddProduct(dOut, p.linear.back)
		dIn.AddProduct(dNarrow, gemm.Pack(p.factors.down.T()))
	}
}
