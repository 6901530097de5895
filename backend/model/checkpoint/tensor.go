package checkpoint

import (
	"encoding/binary"
	"math"
	"path/filepath"
	"slices"

	"github.com/nlpodyssey/safetensors"
	"github.com/x448/float16"

	"storyshelf/backend/story"
)

// Tensor holds values in row-major order.
type Tensor struct {
	Shape []int
	Data  []float32
}

// Tensor reads a whole F32, F16 or BF16 tensor.
func (c *Checkpoint) Tensor(name string) (Tensor, error) {
	shape, err := c.Shape(name)
	if err != nil {
		return Tensor{}, err
	}
	count := 1
	for _, dim := range shape {
		count *= dim
	}
	data := make([]float32, count)
	if err := c.ReadAt(name, data, 0); err != nil {
		return Tensor{}, err
	}
	return Tensor{Shape: shape, Data: data}, nil
}

// Shape returns a tensor's dimensions without reading it.
func (c *Checkpoint) Shape(name string) ([]int, error) {
	tensor, err := c.find(name)
	return slices.Clone(tensor.shape), err
}

// ReadAt fills dst with a tensor's values from index first on, so that a large
// tensor can be streamed. The caller keeps within the tensor's shape.
func (c *Checkpoint) ReadAt(name string, dst []float32, first int) error {
	tensor, err := c.find(name)
	if err != nil {
		return err
	}
	width := int(tensor.dtype.Size())
	raw := make([]byte, len(dst)*width)
	if _, err := tensor.file.ReadAt(raw, tensor.offset+int64(first*width)); err != nil {
		return c.damaged(filepath.Base(tensor.file.Name()), err)
	}
	switch tensor.dtype {
	case safetensors.F32:
		for i := range dst {
			dst[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[4*i:]))
		}
	case safetensors.F16:
		for i := range dst {
			dst[i] = float16.Frombits(binary.LittleEndian.Uint16(raw[2*i:])).Float32()
		}
	case safetensors.BF16:
		for i := range dst {
			dst[i] = math.Float32frombits(uint32(binary.LittleEndian.Uint16(raw[2*i:])) << 16)
		}
	default:
		return story.Errorf(story.CodeInvalid, "The model stores %s as %s; choose one with F32, F16 or BF16 weights.", name, tensor.dtype)
	}
	return nil
}

func (c *Checkpoint) find(name string) (stored, error) {
	tensor, ok := c.tensors[name]
	if !ok {
		return stored{}, story.Errorf(story.CodeInvalid, "The model in %s has no weights named %s; choose another model.", c.dir, name)
	}
	return tensor, nil
}
