package genre

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/nlpodyssey/safetensors"
	"github.com/x448/float16"

	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/story"
)

// A classifier is stored as a safetensors file of half-precision matrices, with
// its manifest as JSON under this key of the file's metadata.
const manifestKey = "storyshelf.genres.v1"

// matrices names everything that is stored as numbers.
type matrices struct{ adapter, head, gate, vectors, unseen [][]float32 }

func (m *matrices) byName() map[string]*[][]float32 {
	return map[string]*[][]float32{"adapter": &m.adapter, "head": &m.head, "gate": &m.gate, "vectors": &m.vectors, "unseen": &m.unseen}
}

type header struct {
	manifest
	Rank int `json:"rank"`
}

// Marshal returns the classifier as a file.
func (c *Classifier) Marshal() ([]byte, error) {
	h, m := header{c.manifest, c.Adapter.Rank}, matrices{head: c.head, gate: c.gate}
	if c.Adapter.Layers > 0 {
		m.adapter = slices.Collect(slices.Chunk(c.Adapter.Values, len(c.Adapter.Values)/c.Adapter.Layers))
	}
	h.Examples = slices.Clone(c.Examples)
	for i, e := range h.Examples {
		m.vectors, m.unseen = append(m.vectors, e.vector), append(m.unseen, e.unseen)
		if e.Origin != fromLesson {
			h.Examples[i].Windows = nil
		}
	}
	views := map[string]safetensors.TensorView{}
	for name, rows := range m.byName() {
		if len(*rows) == 0 {
			continue
		}
		data, err := binary.Append(nil, binary.LittleEndian, setfit.Narrow(slices.Concat(*rows...)))
		if err != nil {
			return nil, err
		}
		if views[name], err = safetensors.NewTensorView(safetensors.F16, []uint64{uint64(len(*rows)), uint64(len((*rows)[0]))}, data); err != nil {
			return nil, err
		}
	}
	encoded, err := json.Marshal(h)
	if err != nil {
		return nil, err
	}
	return safetensors.Serialize(views, map[string]string{manifestKey: string(encoded)})
}

// MarshalAsBuiltIn returns the classifier as the file that ships with the app,
// which holds none of the examples' text.
func (c *Classifier) MarshalAsBuiltIn() ([]byte, error) {
	shipped := *c
	shipped.Summary, shipped.FromScratch = "Built in", false
	shipped.Yours, shipped.BuiltIn = story.Score{}, story.Score{Right: c.Yours.Right + c.BuiltIn.Right, Total: c.Yours.Total + c.BuiltIn.Total}
	shipped.Examples = slices.Clone(c.Examples)
	for i := range shipped.Examples {
		shipped.Examples[i].Origin, shipped.Examples[i].Group = fromBuiltIn, ""
	}
	return shipped.Marshal()
}

var errDamaged = errors.New("not a classifier")

// Unmarshal reads what Marshal wrote.
func Unmarshal(data []byte) (*Classifier, error) {
	c, err := unmarshal(data)
	if err != nil {
		return nil, story.Errorf(story.CodeInternal, "The genre classifier is damaged; go back to the one before it, or run `storyshelf genres reset`.").Because(errors.Join(errDamaged, err))
	}
	return c, nil
}

// readHeader also returns the length of the file's metadata.
func readHeader(data []byte) (h header, length uint64, metadata safetensors.Metadata, err error) {
	if length, metadata, err = safetensors.ReadMetadata(data); err == nil {
		err = json.Unmarshal([]byte(metadata.Metadata()[manifestKey]), &h)
	}
	return h, length, metadata, err
}

func unmarshal(data []byte) (*Classifier, error) {
	h, length, metadata, err := readHeader(data)
	if err != nil {
		return nil, err
	}
	var m matrices
	stored := map[string][]byte{}
	for name, info := range metadata.Tensors() {
		rows, known := m.byName()[name]
		if !known || len(info.Shape) != 2 || info.Shape[1] == 0 {
			return nil, fmt.Errorf("the tensor %s is unexpected", name)
		}
		const lengthBytes = 8
		stored[name] = data[lengthBytes+length:][info.DataOffsets[0]:info.DataOffsets[1]]
		halves := make([]float16.Float16, info.Shape[0]*info.Shape[1])
		if _, err := binary.Decode(stored[name], binary.LittleEndian, halves); err != nil {
			return nil, err
		}
		*rows = slices.Collect(slices.Chunk(setfit.Widen(halves), int(info.Shape[1])))
	}
	if len(h.Genres) < minGenres || len(m.head) != len(h.Genres) || len(m.vectors) != len(h.Examples) || len(m.unseen) != len(h.Examples) {
		return nil, errors.New("the tensors do not match the manifest")
	}
	for i := range h.Examples {
		h.Examples[i].vector, h.Examples[i].unseen = m.vectors[i], m.unseen[i]
	}
	return &Classifier{
		manifest: h.manifest, ID: digest(data), EncoderID: digest(stored["adapter"]), head: m.head, gate: m.gate,
		Adapter: setfit.Adapter{Layers: len(m.adapter), Rank: h.Rank, Values: slices.Concat(m.adapter...)},
	}, nil
}
