package setfit

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/genre/setfit/internal/gemm"
	"storyshelf/backend/model/bert"
)

// A random-weight checkpoint of two layers, with what transformers makes of it.
const tinyEncoder = "../../model/convert/onnx/testdata/embedder"

func tinyModel(t *testing.T) *bert.Model {
	t.Helper()
	model, err := bert.Read(t.Context(), tinyEncoder)
	require.NoError(t, err)
	return model
}

// busyAdapter has no zeros, which would hide half of the gradient.
func busyAdapter(c bert.Config, layers int) Adapter {
	adapter, random := NewAdapter(c, layers, 2, 1), rand.New(rand.NewPCG(2, 2))
	for i := range adapter.Values {
		adapter.Values[i] += float32(0.1 * random.NormFloat64())
	}
	return adapter
}

func tinySamples(n *Network) []Sample {
	var samples []Sample
	for class, texts := range [][]string{
		{"the fox", "red fox ran", "fox to the fox"},
		{"the river", "to the red river", "river ran"},
		{"ran to", "ran ran the", "to red"},
	} {
		for _, text := range texts {
			samples = append(samples, Sample{Class: class, Weight: 1, Windows: []State{n.Read(text), n.Read(text + " the")}})
		}
	}
	return samples
}

func tinyRecipe(seed uint64) Recipe {
	return Recipe{Steps: 40, Classes: 3, Windows: 2, Rate: 0.02, Temperature: 0.1, Seed: seed}
}

func TestAFreshAdapterGivesTheVectorsOfTransformers(t *testing.T) {
	data, err := os.ReadFile(filepath.Join(tinyEncoder, "expected.json"))
	require.NoError(t, err)
	var expected []struct {
		Text   string
		Values []float32
	}
	require.NoError(t, json.Unmarshal(data, &expected))
	require.NotEmpty(t, expected)

	model := tinyModel(t)
	network := NewNetwork(model, 1)
	for _, want := range expected {
		assert.InDeltaSlice(t, Pool(want.Values), network.Embed(NewAdapter(model.Config, 1, 2, 1), network.Read(want.Text)), 1e-3)
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	model := tinyModel(t)
	network := NewNetwork(model, model.Config.Layers)
	tuner := network.NewTuner(busyAdapter(model.Config, model.Config.Layers), tinySamples(network), tinyRecipe(1), 2)
	batch := tuner.draw()
	_, values := tuner.lossOf(batch)
	gradient := Adapter{Layers: tuner.adapter.Layers, Rank: tuner.adapter.Rank, Values: values}.factors(model.Config)

	// Each matrix is moved as a whole, along its gradient and then at random:
	// float32 cannot resolve what one value does to the loss.
	random := rand.New(rand.NewPCG(3, 3))
	check := func(weights, claimed gemm.Matrix) {
		length := math.Sqrt(float64(dot(claimed.Data(), claimed.Data())))
		require.Greater(t, length, 1e-3)
		noise := make([]float32, len(claimed.Data()))
		for i := range noise {
			noise[i] = float32(random.NormFloat64())
		}
		for _, direction := range [][]float32{Pool(claimed.Data()), Pool(noise)} {
			const step = 5e-3
			lossAt := func(distance float32) float64 {
				defer copy(weights.Data(), slices.Clone(weights.Data()))
				addScaled(weights.Data(), direction, distance)
				loss, _ := tuner.lossOf(batch)
				return loss
			}
			assert.InDelta(t, (lossAt(step)-lossAt(-step))/(2*step), dot(claimed.Data(), direction), 0.01*length+2e-4)
		}
	}
	for layer, parts := range tuner.adapter.factors(model.Config) {
		for part, f := range parts {
			check(f.down, gradient[layer][part].down)
			check(f.up, gradient[layer][part].up)
		}
	}
}

func TestTuningLowersTheLossAndDependsOnlyOnTheSeed(t *testing.T) {
	model := tinyModel(t)
	network := NewNetwork(model, 1)
	tune := func(seed uint64, threads int) []float32 {
		tuner := network.NewTuner(NewAdapter(model.Config, 1, 4, 1), tinySamples(network), tinyRecipe(seed), threads)
		batch := tuner.draw()
		before, _ := tuner.lossOf(batch)
		for range tuner.recipe.Steps {
			tuner.Step()
		}
		after, _ := tuner.lossOf(batch)
		assert.Less(t, after, before/2)
		return tuner.Adapter().Values
	}
	first := tune(1, 1)
	assert.Equal(t, first, tune(1, 3))
	assert.NotEqual(t, first, tune(2, 1))
}

func TestAMergedAdapterGivesTheSameVectors(t *testing.T) {
	const text = "the red fox ran"
	model := tinyModel(t)
	adapter, fresh := busyAdapter(model.Config, 1), NewAdapter(model.Config, 1, 2, 1)
	apart := NewNetwork(model, 1)
	want := apart.Embed(adapter, apart.Read(text))
	require.Less(t, dot(want, apart.Embed(fresh, apart.Read(text))), float32(0.999))

	require.NoError(t, adapter.MergeInto(model))
	merged := NewNetwork(model, 1)
	assert.InDeltaSlice(t, want, merged.Embed(fresh, merged.Read(text)), 1e-4)

	adapter.Values = adapter.Values[1:]
	assert.Error(t, adapter.MergeInto(model))
}
