package tinymodel

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nlpodyssey/safetensors"
)

const kvWidth = width / heads * kvHeads

type weights struct {
	random  *rand.Rand
	tensors tensors
}

type tensors map[string]tensor

// newWeights makes the tensors that every architecture has. Queries and keys are
// strong, so that attention is sharp and a mistake in it changes the output.
func newWeights() *weights {
	w := &weights{random: rand.New(rand.NewPCG(1, 2)), tensors: tensors{}}
	w.addMatrix("model.embed_tokens.weight", vocabulary, width, 2)
	w.addNorm("model.norm.weight")
	for i := range layers {
		layer := fmt.Sprintf("model.layers.%d.", i)
		w.addNorm(layer + "input_layernorm.weight")
		w.addMatrix(layer+"self_attn.q_proj.weight", width, width, 1.5)
		w.addMatrix(layer+"self_attn.k_proj.weight", kvWidth, width, 1.5)
		w.addMatrix(layer+"self_attn.v_proj.weight", kvWidth, width, 1)
		w.addMatrix(layer+"self_attn.o_proj.weight", width, width, 1)
		w.addNorm(layer + "post_attention_layernorm.weight")
		w.addMatrix(layer+"mlp.gate_proj.weight", feedForward, width, 1)
		w.addMatrix(layer+"mlp.up_proj.weight", feedForward, width, 1)
		w.addMatrix(layer+"mlp.down_proj.weight", width, feedForward, 1)
	}
	return w
}

func (w *weights) addAttentionBiases() {
	for i := range layers {
		layer := fmt.Sprintf("model.layers.%d.", i)
		w.add(layer+"self_attn.q_proj.bias", 0, 1, width)
		w.add(layer+"self_attn.k_proj.bias", 0, 1, kvWidth)
		w.add(layer+"self_attn.v_proj.bias", 0, 0.25, kvWidth)
	}
}

// addMatrix makes a matrix that scales a vector's typical value by gain.
func (w *weights) addMatrix(name string, rows, columns uint64, gain float64) {
	w.add(name, 0, gain*math.Sqrt(3/float64(columns)), rows, columns)
}

func (w *weights) addNorm(name string) { w.add(name, 1, 0.5, width) }

// add draws values evenly from centre ± spread.
func (w *weights) add(name string, centre, spread float64, shape ...uint64) {
	count := uint64(1)
	for _, dim := range shape {
		count *= dim
	}
	var data []byte
	for range count {
		value := float32(math.FMA(spread, 2*w.random.Float64()-1, centre))
		data = binary.LittleEndian.AppendUint16(data, uint16(math.Float32bits(value)>>16))
	}
	w.tensors[name] = tensor{shape, data}
}

func (w *weights) inOneFile() map[string]tensors {
	return map[string]tensors{"model.safetensors": w.tensors}
}

// inShards deals the tensors into two files, and says which has each.
func (w *weights) inShards() (files map[string]tensors, index map[string]string) {
	names := []string{"model-00001-of-00002.safetensors", "model-00002-of-00002.safetensors"}
	files, index = map[string]tensors{names[0]: {}, names[1]: {}}, map[string]string{}
	for i, name := range slices.Sorted(maps.Keys(w.tensors)) {
		index[name] = names[i%2]
		files[index[name]][name] = w.tensors[name]
	}
	return files, index
}

func (t tensors) serialize() ([]byte, error) {
	return safetensors.Serialize(t, map[string]string{"format": "pt"})
}

// tensor is a safetensors.View of BF16 values.
type tensor struct {
	shape []uint64
	data  []byte
}

func (t tensor) DType() safetensors.DType { return safetensors.BF16 }
func (t tensor) Shape() []uint64          { return t.shape }
func (t tensor) Data() []byte             { return t.data }
func (t tensor) DataLen() uint64          { return uint64(len(t.data)) }
