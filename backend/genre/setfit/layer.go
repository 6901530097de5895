package setfit

import (
	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// layer is one transformer block.
type layer struct {
	linears                        [linearsPerLayer]linear
	attentionNorm, feedForwardNorm bert.Norm
}

func newLayer(l bert.Layer, tuned bool) *layer {
	packed := &layer{attentionNorm: l.AttentionNorm, feedForwardNorm: l.FeedForwardNorm}
	for part, weights := range linearsOf(l) {
		packed.linears[part] = newLinear(weights, tuned)
	}
	return packed
}

// layerPass is what the backward pass needs of the forward one.
type layerPass struct {
	linears                        [linearsPerLayer]linearPass
	attention                      attentionPass
	slopes                         []float32 // of the GELU
	attentionNorm, feedForwardNorm normPass
}

func (n *Network) forward(l *layer, x gemm.Matrix, f layerFactors) (gemm.Matrix, *layerPass) {
	var p layerPass
	through := func(part int, in gemm.Matrix) (out gemm.Matrix) {
		out, p.linears[part] = l.linears[part].forward(in, f[part])
		return out
	}
	var attended gemm.Matrix
	attended, p.attention = attend(through(query, x), through(key, x), through(value, x), n.config.Heads)
	sum := through(output, attended)
	addScaled(sum.Data(), x.Data(), 1)
	x, p.attentionNorm = normalize(sum, l.attentionNorm, n.config.NormEpsilon)

	inner := through(expand, x)
	p.slopes = n.gelu.apply(inner.Data())
	sum = through(contract, inner)
	addScaled(sum.Data(), x.Data(), 1)
	x, p.feedForwardNorm = normalize(sum, l.feedForwardNorm, n.config.NormEpsilon)
	return x, &p
}

// backward overwrites d, adds to gradient, and returns the gradient of the layer's
// input. The lowest tuned layer has no use for that, and saves its cost.
func (p *layerPass) backward(d gemm.Matrix, gradient layerFactors, lowest bool) gemm.Matrix {
	back := func(part int, dOut, dIn gemm.Matrix) { p.linears[part].backward(dOut, gradient[part], dIn) }

	p.feedForwardNorm.backward(d)
	dInner := zerosLike(p.linears[contract].in)
	back(contract, d, dInner)
	for i, slope := range p.slopes {
		dInner.Data()[i] *= slope
	}
	back(expand, dInner, d)

	p.attentionNorm.backward(d)
	dAttended := zerosLike(d)
	back(output, d, dAttended)
	dQueries, dKeys, dValues := p.attention.backward(dAttended)
	if lowest {
		d = gemm.Matrix{}
	}
	back(query, dQueries, d)
	back(key, dKeys, d)
	back(value, dValues, d)
	return d
}
