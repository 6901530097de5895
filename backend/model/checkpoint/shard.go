package checkpoint

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"math/bits"
	"os"
	"path/filepath"
	"slices"

	"github.com/nlpodyssey/safetensors"
)

const lengthBytes = 8 // a shard starts with the length of its JSON header

// stored says where a tensor lies.
type stored struct {
	file   *os.File
	offset int64
	dtype  safetensors.DType
	shape  []int
}

// shardNames follows transformers' naming and not a glob, because a folder may
// also hold adapters or a second copy of the weights.
func (c *Checkpoint) shardNames() ([]string, error) {
	var index struct {
		WeightMap map[string]string `json:"weight_map"`
	}
	err := c.ReadJSON("model.safetensors.index.json", &index)
	if errors.Is(err, fs.ErrNotExist) {
		return []string{"model.safetensors"}, nil
	}
	return slices.Compact(slices.Sorted(maps.Values(index.WeightMap))), err
}

func (c *Checkpoint) openShard(name string) error {
	file, err := os.Open(filepath.Join(c.dir, name))
	if err != nil {
		return c.unreadable(name, err)
	}
	c.files = append(c.files, file)
	tensors, err := readHeader(file)
	if err != nil {
		return c.damaged(name, err)
	}
	maps.Copy(c.tensors, tensors)
	return nil
}

// readHeader repeats the checks of safetensors.ReadMetadata, which wants the
// whole file in memory.
func readHeader(file *os.File) (map[string]stored, error) {
	stat, err := file.Stat()
	if err != nil {
		return nil, err
	}
	var length int64
	if err := binary.Read(file, binary.LittleEndian, &length); err != nil {
		return nil, err
	}
	if length < 0 || length > stat.Size()-lengthBytes {
		return nil, io.ErrUnexpectedEOF
	}
	var header safetensors.Metadata
	if err := json.NewDecoder(io.LimitReader(file, length)).Decode(&header); err != nil {
		return nil, err
	}

	start := lengthBytes + length
	tensors := map[string]stored{}
	for name, info := range header.Tensors() {
		shape, ok := checkedShape(info, uint64(stat.Size()-start))
		if !ok {
			return nil, fmt.Errorf("tensor %s does not fit the file", name)
		}
		tensors[name] = stored{file, start + int64(info.DataOffsets[0]), info.DType, shape}
	}
	return tensors, nil
}

// checkedShape returns a tensor's shape if it fills its byte range, and that range lies
// within the size of the data.
func checkedShape(info *safetensors.TensorInfo, size uint64) ([]int, bool) {
	shape := make([]int, len(info.Shape))
	length := info.DType.Size()
	for i, dim := range info.Shape {
		var overflow uint64
		if overflow, length = bits.Mul64(length, dim); overflow != 0 || dim > math.MaxInt32 {
			return nil, false
		}
		shape[i] = int(dim)
	}
	from, to := info.DataOffsets[0], info.DataOffsets[1]
	return shape, from <= to && to <= size && to-from == length
}
