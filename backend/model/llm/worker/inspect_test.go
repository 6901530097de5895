package worker

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// wideHeads writes a one-layer model of zeros, 32 wide, with one head of 64 for keys and 96 for values.
// The converter refuses such a shape.
func wideHeads(t *testing.T) string {
	t.Helper()
	const uint32Type, floatType, stringType, alignment = 4, 6, 8, 32
	numbers := map[string]uint32{
		"block_count": 1, "context_length": 64, "embedding_length": 32, "feed_forward_length": 32, "vocab_size": 32,
		"attention.head_count": 1, "attention.key_length": 64, "attention.value_length": 96,
	}
	shapes := map[string][2]uint64{
		"token_embd": {32, 32}, "output_norm": {32, 1}, "blk.0.attn_norm": {32, 1}, "blk.0.ffn_norm": {32, 1},
		"blk.0.attn_q": {32, 64}, "blk.0.attn_k": {32, 64}, "blk.0.attn_v": {32, 96}, "blk.0.attn_output": {64, 32},
		"blk.0.ffn_gate": {32, 32}, "blk.0.ffn_up": {32, 32}, "blk.0.ffn_down": {32, 32},
	}
	file := []byte("GGUF")
	put := func(values ...any) {
		for _, value := range values {
			if text, ok := value.(string); ok {
				file, value = binary.LittleEndian.AppendUint64(file, uint64(len(text))), []byte(text)
			}
			var err error
			file, err = binary.Append(file, binary.LittleEndian, value)
			require.NoError(t, err)
		}
	}
	put(uint32(3), uint64(len(shapes)), uint64(len(numbers)+3))
	put("general.architecture", uint32(stringType), "llama", "tokenizer.ggml.model", uint32(stringType), "none")
	put("llama.attention.layer_norm_rms_epsilon", uint32(floatType), math.Float32bits(1e-6))
	for key, number := range numbers {
		put("llama."+key, uint32(uint32Type), number)
	}
	var size uint64
	for name, shape := range shapes {
		put(name+".weight", uint32(len(shape)), shape, uint32(llama.GGMLTypeF32), size)
		size += 4 * shape[0] * shape[1]
	}
	put(make([]byte, alignment+size))
	path := filepath.Join(t.TempDir(), "wide.gguf")
	require.NoError(t, os.WriteFile(path, file, 0o600))
	return path
}

func TestMemoryIsEstimatedFromTheFilesOwnHeadSize(t *testing.T) {
	assert.EqualValues(t, 2*2*2*(64+64), loadQwen(t).kvBytesPerToken(), "bytes, layers, heads, and the width shared among them")

	weights, err := llama.ModelLoadFromFile(wideHeads(t), llama.ModelDefaultParams())
	require.NoError(t, err)
	model := &Model{weights: weights}
	defer model.Close()
	assert.EqualValues(t, 2*(64+96), model.kvBytesPerToken())
}
