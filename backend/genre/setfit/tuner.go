package setfit

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/sampleuv"
)

// Sample is a labelled text.
type Sample struct {
	Class   int
	Weight  float64 // its chance of being drawn, against the others of its class
	Windows []State
}

// Tuner tunes an adapter one step at a time, so that its caller can stop, report
// or lend the CPU out between any two.
type Tuner struct {
	network *Network
	recipe  Recipe
	threads int
	classes [][]Sample // those that can supply a pair
	random  *rand.Rand
	adam    adam
	adapter Adapter
}

// NewTuner begins at a copy of start.
func (n *Network) NewTuner(start Adapter, samples []Sample, recipe Recipe, threads int) *Tuner {
	var classes [][]Sample
	for _, sample := range samples {
		for len(classes) <= sample.Class {
			classes = append(classes, nil)
		}
		classes[sample.Class] = append(classes[sample.Class], sample)
	}
	start.Values = slices.Clone(start.Values)
	return &Tuner{
		network: n, recipe: recipe, threads: threads, adapter: start, adam: newAdam(len(start.Values)),
		classes: slices.DeleteFunc(classes, func(class []Sample) bool { return len(class) < 2 }),
		random:  rand.New(rand.NewPCG(recipe.Seed, 1)),
	}
}

// Adapter returns the adapter, which later steps go on changing.
func (t *Tuner) Adapter() Adapter { return t.adapter }

// Step takes the next of the recipe's steps, and returns the loss before it.
func (t *Tuner) Step() float64 {
	if len(t.classes) < 2 {
		return 0 // there is nothing to contrast
	}
	loss, gradient := t.lossOf(t.draw())
	t.adam.update(t.adapter.Values, gradient, t.recipe.rateAt(t.adam.steps))
	return loss
}

// draw returns a batch of texts in pairs, each text as a few of its windows.
func (t *Tuner) draw() [][]State {
	var batch [][]State
	for _, class := range pick(t.random, t.classes, t.recipe.Classes) {
		weights := make([]float64, len(class))
		for i, sample := range class {
			weights[i] = sample.Weight
		}
		urn := sampleuv.NewWeighted(weights, t.random)
		for range 2 {
			drawn, _ := urn.Take()
			batch = append(batch, pick(t.random, class[drawn].Windows, t.recipe.Windows))
		}
	}
	return batch
}

func (t *Tuner) lossOf(batch [][]State) (loss float64, gradient []float32) {
	passes, pooled, vectors := make([][]encoderPass, len(batch)), make([]unitSum, len(batch)), make([][]float32, len(batch))
	Each(len(batch), t.threads, func(i int) {
		var windows [][]float32
		for _, state := range batch[i] {
			pass := t.network.embed(t.adapter, state)
			passes[i], windows = append(passes[i], pass), append(windows, pass.unit.vector)
		}
		pooled[i] = newUnitSum(windows)
		vectors[i] = pooled[i].vector
	})
	loss, dVectors := contrast(vectors, float32(t.recipe.Temperature))

	// Each text has a gradient of its own, so that the order of the sum is fixed.
	shares := make([]Adapter, len(batch))
	Each(len(batch), t.threads, func(i int) {
		shares[i] = t.adapter.zeros()
		for _, pass := range passes[i] {
			pass.backward(pooled[i].backward(dVectors[i]), shares[i].factors(t.network.config))
		}
		passes[i] = nil
	})
	gradient = t.adapter.zeros().Values
	for _, share := range shares {
		addScaled(gradient, share.Values, 1)
	}
	return loss, gradient
}

// pick returns at most count of the items, at random.
func pick[T any](random *rand.Rand, items []T, count int) []T {
	var picked []T
	for _, i := range random.Perm(len(items))[:min(count, len(items))] {
		picked = append(picked, items[i])
	}
	return picked
}
