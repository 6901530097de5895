package gguf

import (
	"context"
	"encoding/binary"
	"io"
	"math"
	"slices"

	"github.com/x448/float16"
)

// tensor is a GGUF tensor whose values are read in pieces, step values to each.
type tensor struct {
	name  string
	shape []int
	step  int
	read  func(dst []float32, first int) error
}

// isHalf reports whether the tensor is stored as F16. llama.cpp needs norms
// and biases, the one-dimensional tensors, as F32.
func (t tensor) isHalf() bool { return len(t.shape) > 1 }

func (t tensor) count() int {
	count := 1
	for _, dim := range t.shape {
		count *= dim
	}
	return count
}

// size is the tensor's length in the file, with its padding.
func (t tensor) size() int {
	if t.isHalf() {
		return aligned(2 * t.count())
	}
	return aligned(4 * t.count())
}

func writeWeights(ctx context.Context, w io.Writer, tensors []tensor, progress func(done, total int64)) error {
	var done, total int64
	for _, t := range tensors {
		total += int64(t.size())
	}
	for _, t := range tensors {
		if err := t.write(ctx, w); err != nil {
			return err
		}
		done += int64(t.size())
		if progress != nil {
			progress(done, total)
		}
	}
	return nil
}

func (t tensor) write(ctx context.Context, w io.Writer) error {
	count, padding := t.count(), t.size()
	buffer := make([]float32, min(t.step, count))
	var data []byte
	for first := 0; first < count; first += t.step {
		if err := ctx.Err(); err != nil {
			return err
		}
		values := buffer[:min(t.step, count-first)]
		if err := t.read(values, first); err != nil {
			return err
		}
		if slices.ContainsFunc(values, overflowsHalf) {
			return unsupported("values in %s that do not fit 16 bits", t.name)
		}
		data = t.appendValues(data[:0], values)
		if _, err := w.Write(data); err != nil {
			return err
		}
		padding -= len(data)
	}
	_, err := w.Write(make([]byte, padding))
	return err
}

func (t tensor) appendValues(b []byte, values []float32) []byte {
	if t.isHalf() {
		for _, v := range values {
			b = binary.LittleEndian.AppendUint16(b, float16.Fromfloat32(v).Bits())
		}
		return b
	}
	for _, v := range values {
		b = binary.LittleEndian.AppendUint32(b, math.Float32bits(v))
	}
	return b
}

// overflowsHalf is true of NaN too.
func overflowsHalf(v float32) bool {
	const largest = 65504
	return !(-largest <= v && v <= largest)
}
