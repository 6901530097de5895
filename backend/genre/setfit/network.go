package setfit

import (
	"slices"

	"github.com/x448/float16"

	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// Network is a sentence encoder laid out for training. It never changes, and is
// safe for concurrent use.
type Network struct {
	config        bert.Config
	tokenizer     *bert.Tokenizer
	embeddings    bert.Weights // without the layers
	frozen, tuned []*layer
	gelu          *geluTable
}

// NewNetwork prepares a model for adapters of the given number of layers.
func NewNetwork(m *bert.Model, tunedLayers int) *Network {
	n := &Network{config: m.Config, tokenizer: m.Tokenizer, embeddings: *m.Weights, gelu: newGELUTable()}
	n.embeddings.Layers = nil
	for i, weights := range m.Weights.Layers {
		if i < m.Config.Layers-tunedLayers {
			n.frozen = append(n.frozen, newLayer(weights, false))
		} else {
			n.tuned = append(n.tuned, newLayer(weights, true))
		}
	}
	return n
}

// State is a text after the frozen layers. It is in half precision, as thousands
// are kept at once.
type State []float16.Float16

// Read runs as much of text as fits the model through the frozen layers.
func (n *Network) Read(text string) State {
	text, _ = n.tokenizer.Cut(text, n.config.MaxTokens-2)
	tokens := slices.Concat([]bert.Token{n.tokenizer.Control(bert.CLS)}, n.tokenizer.Encode(text), []bert.Token{n.tokenizer.Control(bert.SEP)})
	x := repeatRow(matrix(n.embeddings.TokenTypes).Row(0), len(tokens))
	for i, token := range tokens {
		addScaled(x.Row(i), matrix(n.embeddings.Words).Row(int(token.ID)), 1)
		addScaled(x.Row(i), matrix(n.embeddings.Positions).Row(i), 1)
	}
	x, _ = normalize(x, n.embeddings.Norm, n.config.NormEpsilon)
	for _, l := range n.frozen {
		x, _ = n.forward(l, x, layerFactors{})
	}
	return Narrow(x.Data())
}

// Embed returns the unit vector that the adapted encoder gives a text.
func (n *Network) Embed(a Adapter, s State) []float32 { return n.embed(a, s).unit.vector }

// encoderPass is what the backward pass needs of the forward one.
type encoderPass struct {
	tokens int
	layers []*layerPass
	unit   unitSum
}

func (n *Network) embed(a Adapter, s State) encoderPass {
	x := gemm.Of(len(s)/n.config.Hidden, n.config.Hidden, Widen(s))
	pass := encoderPass{tokens: x.Rows, layers: make([]*layerPass, len(n.tuned))}
	for i, f := range a.factors(n.config) {
		x, pass.layers[i] = n.forward(n.tuned[i], x, f)
	}
	pass.unit = newUnitSum(slices.Collect(slices.Chunk(x.Data(), x.Columns)))
	return pass
}

// backward adds to gradient, given the gradient of the text's vector.
func (p encoderPass) backward(dVector []float32, gradient []layerFactors) {
	d := repeatRow(p.unit.backward(dVector), p.tokens)
	for i, layer := range slices.Backward(p.layers) {
		d = layer.backward(d, gradient[i], i == 0)
	}
}
