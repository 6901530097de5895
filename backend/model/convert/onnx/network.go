package onnx

import (
	"slices"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/story"
)

// network lays BERT out as a graph.
type network struct {
	graph
	config bert.Config
}

// Graph returns the contents of a model's bert.GraphFile.
func Graph(model *bert.Model, pooling story.Pooling) []byte {
	c, w := model.Config, model.Weights
	n := network{config: c}
	ids, mask, types := n.input(bert.InputIDs), n.input(bert.InputMask), n.input(bert.InputTypes)
	if c.IsDeBERTa() {
		n.deberta(ids, w)
		return n.model()
	}
	mask = n.apply(standard, "Cast", []string{mask}, intAttribute("to", typeInt32))

	down := n.linear
	if c.PicksSpans() {
		down = n.blockLinear
	}

	x := n.embed(ids, types, w)
	for i, layer := range w.Layers {
		attended := n.attend(x, mask, layer)
		if c.Classifies() && i == len(w.Layers)-1 {
			// The classifier reads only [CLS], so the other tokens can stop here.
			x, attended = n.firstToken(x), n.firstToken(attended)
		}
		x = n.finishLayer(x, attended, layer, down)
	}

	switch {
	case c.PicksSpans():
		weights := n.floats(transpose(w.Spans.Weight.Data, 2, c.Hidden), c.Hidden, 2)
		logits := n.add(n.apply(standard, "MatMul", []string{x, weights}), n.floats(w.Spans.Bias, 2))
		n.output(bert.OutputSpans, logits, varying("batch"), varying("tokens"), fixed(2))
	case c.Classifies():
		pooled := n.apply(standard, "Tanh", []string{n.exactLinear(x, w.Pooler)})
		n.output(bert.OutputLogits, n.exactLinear(pooled, w.Classifier), varying("batch"), fixed(c.LabelCount()))
	default:
		if pooling == story.PoolCLS {
			// hugot only takes means, so every token is given the first one's vector.
			first := n.apply(standard, "Gather", []string{x, n.int64s(0)}, intAttribute("axis", 1))
			x = n.apply(standard, "Expand", []string{first, n.apply(standard, "Shape", []string{x})})
		}
		n.output(bert.OutputVectors, x, varying("batch"), varying("tokens"), fixed(c.Hidden))
	}
	return n.model()
}

// finishLayer is all of a layer after its attention.
func (n *network) finishLayer(x, attended string, l bert.Layer, down func(string, bert.Linear) string) string {
	x = n.normalize(n.add(x, n.linear(attended, l.Output)), l.AttentionNorm)
	inner := n.apply(microsoft, "Gelu", []string{n.linear(x, l.Up)})
	return n.normalize(n.add(x, down(inner, l.Down)), l.FeedForwardNorm)
}

func (n *network) words(ids string, w *bert.Weights) string {
	values, scales := quantize(w.Words, tableRange)
	words := n.apply(standard, "Gather", []string{n.int8s(values, w.Words.Rows, w.Words.Columns), ids})
	words = n.apply(standard, "Cast", []string{words}, intAttribute("to", typeFloat32))
	return n.apply(standard, "Mul", []string{words, n.apply(standard, "Gather", []string{n.floats(scales, len(scales), 1), ids})})
}

func (n *network) embed(ids, types string, w *bert.Weights) string {
	words := n.words(ids, w)
	length := n.apply(standard, "Shape", []string{ids}, intAttribute("start", 1))
	used := w.Positions.Data[n.config.FirstPosition()*n.config.Hidden:]
	positions := n.apply(standard, "Slice", []string{n.floats(used, len(used)/n.config.Hidden, n.config.Hidden), n.int64s(0), length})
	kinds := n.apply(standard, "Gather", []string{n.matrix(w.TokenTypes), types})
	return n.normalize(n.add(n.add(words, kinds), positions), w.Norm)
}

// attend projects queries, keys and values in one INT8 product.
func (n *network) attend(x, mask string, l bert.Layer) string {
	weights, scales, bias := n.quantized(bert.Linear{
		Weight: bert.Matrix{
			Rows:    3 * n.config.Hidden,
			Columns: n.config.Hidden,
			Data:    slices.Concat(l.Query.Weight.Data, l.Key.Weight.Data, l.Value.Weight.Data),
		},
		Bias: slices.Concat(l.Query.Bias, l.Key.Bias, l.Value.Bias),
	})
	rounded, scale, zero := n.newName(), n.newName(), n.newName()
	n.node(standard, "DynamicQuantizeLinear", []string{x}, []string{rounded, scale, zero})
	return n.apply(microsoft, "QAttention", []string{rounded, weights, bias, scale, scales, mask, zero}, intAttribute("num_heads", n.config.Heads))
}

// linear rounds x to eight bits as it runs, and multiplies in integers.
func (n *network) linear(x string, l bert.Linear) string { return n.projection(l)(x) }

// projection stores a layer once, for linear on several inputs.
func (n *network) projection(l bert.Linear) func(x string) string {
	const noZeroPoint = ""
	weights, scales, bias := n.quantized(l)
	return func(x string) string {
		return n.apply(microsoft, "DynamicQuantizeMatMul", []string{x, weights, scales, noZeroPoint, bias})
	}
}

// blockLinear rounds x and the weights in blocks, each with its own scale. A few of
// RoBERTa's feed-forward values are so large that one scale would erase the rest.
// Rounding every product of the reader in this way would run at 58% of the speed.
func (n *network) blockLinear(x string, l bert.Linear) string {
	const block, zeroPoint = 128, 128
	outputs, inputs := l.Weight.Rows, l.Weight.Columns
	values, scales := quantize(bert.Matrix{Rows: outputs * inputs / block, Columns: block, Data: l.Weight.Data}, tableRange)
	unsigned := make([]uint8, len(values))
	for i, value := range values {
		unsigned[i] = uint8(int(value) + zeroPoint)
	}
	const inIntegers = 4
	product := n.apply(microsoft, "MatMulNBits",
		[]string{x, n.constant(typeUint8, unsigned, []int{outputs, inputs / block, block}), n.floats(scales, outputs, inputs/block)},
		intAttribute("K", inputs), intAttribute("N", outputs), intAttribute("bits", 8),
		intAttribute("block_size", block), intAttribute("accuracy_level", inIntegers))
	return n.add(product, n.floats(l.Bias, outputs))
}

// quantized stores a layer with one scale for each output.
func (n *network) quantized(l bert.Linear) (weights, scales, bias string) {
	outputs, inputs := l.Weight.Rows, l.Weight.Columns
	values, rowScales := quantize(l.Weight, productRange)
	return n.int8s(transpose(values, outputs, inputs), inputs, outputs), n.floats(rowScales, outputs), n.floats(l.Bias, outputs)
}

// exactLinear is for the classifier, which runs on one token and is not worth rounding.
func (n *network) exactLinear(x string, l bert.Linear) string {
	return n.apply(standard, "Gemm", []string{x, n.matrix(l.Weight), n.floats(l.Bias, len(l.Bias))}, intAttribute("transB", 1))
}

func (n *network) normalize(x string, norm bert.Norm) string {
	inputs := []string{x, n.floats(norm.Scale, len(norm.Scale)), n.floats(norm.Bias, len(norm.Bias))}
	return n.apply(standard, "LayerNormalization", inputs, floatAttribute("epsilon", n.config.NormEpsilon))
}

func (n *network) firstToken(x string) string {
	return n.apply(standard, "Gather", []string{x, n.constant(typeInt64, int64(0), nil)}, intAttribute("axis", 1))
}

func (n *network) add(a, b string) string      { return n.apply(standard, "Add", []string{a, b}) }
func (n *network) matrix(m bert.Matrix) string { return n.floats(m.Data, m.Rows, m.Columns) }
