package gguf

import (
	"encoding/binary"
	"math"
	"slices"
)

// The numbers of the GGUF format.
const (
	magic     = "GGUF"
	version   = 3
	alignment = 32

	valueUint32  = 4
	valueInt32   = 5
	valueFloat32 = 6
	valueBool    = 7
	valueString  = 8
	valueArray   = 9

	tensorF32 = 0
	tensorF16 = 1
)

// entry is an encoded key and value of the metadata.
type entry = encoded

func text(key, value string) entry {
	return keyed(key, valueString).string(value)
}

func integer(key string, value int) entry {
	return keyed(key, valueUint32).uint32(uint32(value))
}

func float(key string, value float32) entry {
	return keyed(key, valueFloat32).uint32(math.Float32bits(value))
}

func flag(key string, value bool) entry {
	if value {
		return append(keyed(key, valueBool), 1)
	}
	return append(keyed(key, valueBool), 0)
}

func texts[S ~string](key string, values []S) entry {
	e := keyed(key, valueArray).uint32(valueString).uint64(len(values))
	for _, value := range values {
		e = e.string(string(value))
	}
	return e
}

func integers(key string, values []int32) entry {
	e := keyed(key, valueArray).uint32(valueInt32).uint64(len(values))
	for _, value := range values {
		e = e.uint32(uint32(value))
	}
	return e
}

func keyed(key string, valueType uint32) entry {
	return entry{}.string(key).uint32(valueType)
}

// encodeHeader returns all of the file that comes before the weights.
func encodeHeader(metadata []entry, tensors []tensor) []byte {
	e := encoded(magic).uint32(version).uint64(len(tensors)).uint64(len(metadata))
	e = append(e, slices.Concat(metadata...)...)
	offset := 0
	for _, t := range tensors {
		e = e.string(t.name).uint32(uint32(len(t.shape)))
		for _, dim := range slices.Backward(t.shape) { // ggml lists the innermost first
			e = e.uint64(dim)
		}
		tensorType := uint32(tensorF32)
		if t.isHalf() {
			tensorType = tensorF16
		}
		e = e.uint32(tensorType).uint64(offset)
		offset += t.size()
	}
	return append(e, make([]byte, aligned(len(e))-len(e))...)
}

func aligned(size int) int { return (size + alignment - 1) / alignment * alignment }

// encoded grows as append does.
type encoded []byte

func (e encoded) uint32(v uint32) encoded { return binary.LittleEndian.AppendUint32(e, v) }
func (e encoded) uint64(v int) encoded    { return binary.LittleEndian.AppendUint64(e, uint64(v)) }
func (e encoded) string(s string) encoded { return append(e.uint64(len(s)), s...) }
