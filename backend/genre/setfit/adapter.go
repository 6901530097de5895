package setfit

import (
	"errors"
	"math"
	"math/rand/v2"

	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// The linear parts of a layer, in the order that an Adapter stores them.
const (
	query = iota
	key
	value
	output
	expand
	contract
	linearsPerLayer
)

func linearsOf(l bert.Layer) [linearsPerLayer]bert.Linear {
	return [...]bert.Linear{l.Query, l.Key, l.Value, l.Output, l.Up, l.Down}
}

// Adapter is a low-rank change to every linear part of an encoder's top layers.
// The zero value changes nothing.
type Adapter struct {
	Layers, Rank int
	Values       []float32
}

// factors view the values that add up × downᵀ to one weight matrix.
type factors struct {
	down gemm.Matrix // inputs × rank
	up   gemm.Matrix // outputs × rank
}

type layerFactors [linearsPerLayer]factors

// NewAdapter returns an adapter that is ready for tuning and as yet changes nothing.
func NewAdapter(c bert.Config, layers, rank int, seed uint64) Adapter {
	a := Adapter{Layers: layers, Rank: rank}
	a.Values = make([]float32, a.size(c))
	random := rand.New(rand.NewPCG(seed, 0))
	for _, layer := range a.factors(c) {
		for _, f := range layer {
			for i := range f.down.Data() {
				f.down.Data()[i] = float32(random.NormFloat64() / math.Sqrt(float64(f.down.Rows)))
			}
		}
	}
	return a
}

// MergeInto adds the adapter to the model's weights, after which it costs nothing to run.
func (a Adapter) MergeInto(m *bert.Model) error {
	if a.Layers > m.Config.Layers || len(a.Values) != a.size(m.Config) {
		return errors.New("the adapter was made for another encoder")
	}
	top := m.Weights.Layers[m.Config.Layers-a.Layers:]
	for i, layer := range a.factors(m.Config) {
		for part, linear := range linearsOf(top[i]) {
			matrix(linear.Weight).AddProduct(layer[part].up, gemm.Pack(layer[part].down.T()))
		}
	}
	return nil
}

// shapes lists the inputs and outputs of each linear part.
func shapes(c bert.Config) [linearsPerLayer][2]int {
	square := [2]int{c.Hidden, c.Hidden}
	return [...][2]int{square, square, square, square, {c.Hidden, c.Intermediate}, {c.Intermediate, c.Hidden}}
}

func (a Adapter) size(c bert.Config) int {
	rows := 0
	for _, shape := range shapes(c) {
		rows += shape[0] + shape[1]
	}
	return a.Layers * rows * a.Rank
}

func (a Adapter) factors(c bert.Config) []layerFactors {
	rest := a.Values
	take := func(rows int) gemm.Matrix {
		m := gemm.Of(rows, a.Rank, rest)
		rest = rest[rows*a.Rank:]
		return m
	}
	layers := make([]layerFactors, a.Layers)
	for i := range layers {
		for part, shape := range shapes(c) {
			layers[i][part] = factors{down: take(shape[0]), up: take(shape[1])}
		}
	}
	return layers
}

// zeros returns an adapter of the same shape, to hold a gradient.
func (a Adapter) zeros() Adapter {
	a.Values = make([]float32, len(a.Values))
	return a
}
