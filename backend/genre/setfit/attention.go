package setfit

import (
	"math"

	"storyshelf/backend/genre/setfit/internal/gemm"
)

// attentionPass is what the backward pass needs of the forward one.
type attentionPass struct {
	queries, keys, values gemm.Matrix
	weights               []gemm.Matrix // of each head, tokens × tokens
}

func attend(queries, keys, values gemm.Matrix, heads int) (gemm.Matrix, attentionPass) {
	pass := attentionPass{queries: queries, keys: keys, values: values}
	out, width := gemm.New(queries.Rows, queries.Columns), queries.Columns/heads
	for first := 0; first < out.Columns; first += width {
		weights := gemm.Product(queries.Band(first, width), gemm.Pack(keys.Band(first, width).T()))
		scale(weights.Data(), attentionScale(width))
		for i := range weights.Rows {
			softmax(weights.Row(i))
		}
		out.Band(first, width).AddProduct(weights, gemm.Pack(values.Band(first, width)))
		pass.weights = append(pass.weights, weights)
	}
	return out, pass
}

func (p attentionPass) backward(dOut gemm.Matrix) (dQueries, dKeys, dValues gemm.Matrix) {
	dQueries, dKeys, dValues = zerosLike(dOut), zerosLike(dOut), zerosLike(dOut)
	width := dOut.Columns / len(p.weights)
	for head, weights := range p.weights {
		band := func(m gemm.Matrix) gemm.Matrix { return m.Band(head*width, width) }
		band(dValues).AddProduct(weights.T(), gemm.Pack(band(dOut)))
		dScores := gemm.Product(band(dOut), gemm.Pack(band(p.values).T()))
		for i := range weights.Rows {
			row, mean := dScores.Row(i), dot(dScores.Row(i), weights.Row(i))
			for j, weight := range weights.Row(i) {
				row[j] = weight * (row[j] - mean)
			}
		}
		scale(dScores.Data(), attentionScale(width))
		band(dQueries).AddProduct(dScores, gemm.Pack(band(p.keys)))
		band(dKeys).AddProduct(dScores.T(), gemm.Pack(band(p.queries)))
	}
	return dQueries, dKeys, dValues
}

func attentionScale(width int) float32 { return float32(1 / math.Sqrt(float64(width))) }
