package checkpoint_test

import (
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/checkpoint"
	"storyshelf/backend/story"
)

// The values 1 and -2.5 in each type.
const (
	f32  = "\x00\x00\x80\x3f\x00\x00\x20\xc0"
	f16  = "\x00\x3c\x00\xc1"
	bf16 = "\x80\x3f\x20\xc0"
)

func shard(header, data string) string {
	return string(binary.LittleEndian.AppendUint64(nil, uint64(len(header)))) + header + data
}

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	return dir
}

func open(t *testing.T, files map[string]string) *checkpoint.Checkpoint {
	t.Helper()
	c, err := checkpoint.Open(folder(t, files))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return c
}

func TestEveryFloatTypeIsReadAcrossShards(t *testing.T) {
	c := open(t, map[string]string{
		"model.safetensors.index.json": `{"weight_map": {"a": "1.safetensors", "b": "1.safetensors", "c": "2.safetensors"}}`,
		"1.safetensors": shard(`{"a": {"dtype": "F32", "shape": [2, 1], "data_offsets": [0, 8]},
			"b": {"dtype": "F16", "shape": [2, 1], "data_offsets": [8, 12]}}`, f32+f16),
		"2.safetensors":       shard(`{"c": {"dtype": "BF16", "shape": [2, 1], "data_offsets": [0, 4]}}`, bf16),
		"adapter.safetensors": "not part of the model",
	})
	require.Equal(t, []string{"a", "b", "c"}, c.Names())
	for _, name := range c.Names() {
		tensor, err := c.Tensor(name)
		require.NoError(t, err)
		assert.Equal(t, checkpoint.Tensor{Shape: []int{2, 1}, Data: []float32{1, -2.5}}, tensor, name)

		last := make([]float32, 1)
		require.NoError(t, c.ReadAt(name, last, 1))
		assert.Equal(t, []float32{-2.5}, last, name)
	}
}

func TestDamagedWeightsAreRefusedOnOpening(t *testing.T) {
	whole := shard(`{"a": {"dtype": "F32", "shape": [2], "data_offsets": [0, 8]}}`, f32)
	for name, content := range map[string]string{
		"empty":             "",
		"cut in the header": whole[:20],
		"cut in the data":   whole[:len(whole)-1],
		"a web page":        "<!doctype html><title>Not found</title>",
		"wrong shape":       shard(`{"a": {"dtype": "F32", "shape": [3], "data_offsets": [0, 8]}}`, f32),
		"overflowing shape": shard(`{"a": {"dtype": "F32", "shape": [1073741824, 1073741824, 4], "data_offsets": [0, 0]}}`, ""),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := checkpoint.Open(folder(t, map[string]string{"model.safetensors": content}))
			require.ErrorContains(t, err, "model.safetensors is cut off or damaged")
			assert.True(t, story.Is(err, story.CodeModelMissing))
		})
	}
}

func TestAMissingShardIsNamed(t *testing.T) {
	_, err := checkpoint.Open(folder(t, map[string]string{"model.safetensors.index.json": `{"weight_map": {"a": "2.safetensors"}}`}))
	require.ErrorContains(t, err, "has no 2.safetensors")
}

func TestAbsentAndIntegerTensorsAreNamed(t *testing.T) {
	c := open(t, map[string]string{"model.safetensors": shard(`{"ids": {"dtype": "I32", "shape": [2], "data_offsets": [0, 8]}}`, f32)})
	_, err := c.Tensor("ids")
	require.ErrorContains(t, err, "stores ids as I32")
	_, err = c.Tensor("other")
	require.ErrorContains(t, err, "no weights named other")
}

func TestSettingsAreDecodedOrExplained(t *testing.T) {
	c := open(t, map[string]string{"model.safetensors": shard(`{}`, ""), "config.json": `{"layers": 2}`, "cut.json": `{"lay`})
	var config struct{ Layers int }
	require.NoError(t, c.ReadJSON("config.json", &config))
	assert.Equal(t, 2, config.Layers)
	require.ErrorContains(t, c.ReadJSON("cut.json", &config), "cut.json is cut off or damaged")
	require.ErrorIs(t, c.ReadJSON("absent.json", &config), fs.ErrNotExist)
}
