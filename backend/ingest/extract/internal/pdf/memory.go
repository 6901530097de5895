package pdf

import (
	"math/bits"

	"github.com/tetratelabs/wazero/experimental"
)

// memoryPages limits PDFium to 256 MiB, in WebAssembly's pages of 64 KiB.
// The file itself stays outside, and pictures are never decoded.
const memoryPages = 4096

// memory is PDFium's heap. It doubles, where wazero's own grows by a quarter and
// left so many old copies on the way to the limit that the process reached 1 GB.
type memory struct {
	bytes []byte
	limit uint64
}

func newMemory(_, limit uint64) experimental.LinearMemory { return &memory{limit: limit} }

func (m *memory) Reallocate(size uint64) []byte {
	if size > uint64(cap(m.bytes)) {
		powerOfTwo := uint64(1) << bits.Len64(size-1)
		m.bytes = append(make([]byte, 0, min(powerOfTwo, m.limit)), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

func (m *memory) Free() { m.bytes = nil }
