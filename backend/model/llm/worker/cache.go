package worker

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/hybridgroup/yzma/pkg/llama"
)

// read brings the KV cache to the preamble followed by the rest, and returns
// how many of their tokens it did not have to read.
//
// llama.cpp picks its kernels by the size of a batch, and they round
// differently. So a prompt is always cut into the same batches, and only whole
// batches are reused: then an answer does not depend on what was asked before.
func (m *Model) read(ctx context.Context, preamble, rest []Token, onProgress func(done, total int)) (reused int, err error) {
	fixed := batched(preamble)
	batches := slices.Concat(fixed, batched(rest))
	if m.shared(fixed) < len(fixed) {
		m.restore(preamble, fixed)
	}
	kept := m.shared(batches)
	if len(rest) > 0 {
		kept = min(kept, len(batches)-1) // Logits are not cached, and the last batch makes them.
	}
	m.keep(kept)
	return m.readBatches(ctx, batches[len(m.cached):], func(done, total int) {
		if done > 0 && len(m.cached) == len(fixed) {
			m.save(preamble)
		}
		onProgress(done, total)
	})
}

// readBatches appends batches to the cache, and returns how many tokens it had before.
func (m *Model) readBatches(ctx context.Context, batches [][]Token, onProgress func(done, total int)) (reused int, err error) {
	reused = count(m.cached)
	onProgress(0, count(batches))
	for _, batch := range batches {
		if err := m.extend(ctx, batch); err != nil {
			return reused, err
		}
		onProgress(count(m.cached)-reused, count(batches))
	}
	return reused, nil
}

// holds reports whether the cache begins with a prompt's preamble and known text.
func (m *Model) holds(p tokenized) bool {
	wanted := slices.Concat(p.preamble, p.known)
	return m.cuttable && len(p.known) > 0 && commonPrefix(wanted, slices.Concat(m.cached...)) == len(wanted)
}

// readOn is read for a prompt that the cache holds, which is cut in mid-batch if need be.
func (m *Model) readOn(ctx context.Context, p tokenized, onProgress func(done, total int)) (reused int, err error) {
	reused = len(p.preamble) + len(p.known)
	for count(m.cached) > reused {
		last := len(m.cached) - 1
		if wanted := reused - count(m.cached[:last]); wanted > 0 {
			m.cached[last] = m.cached[last][:wanted]
		} else {
			m.cached = m.cached[:last]
		}
	}
	m.keep(len(m.cached))
	return m.readBatches(ctx, batched(p.rest), onProgress)
}

func (m *Model) extend(ctx context.Context, batch []Token) error {
	err := m.decode(ctx, batch)
	if err == nil {
		m.cached = append(m.cached, batch)
	}
	return err
}

// batched cuts tokens into batches of batchTokens, the last of which takes any that are left over.
func batched(tokens []Token) (batches [][]Token) {
	for len(tokens) > 0 {
		size := len(tokens)
		if size > maxBatchTokens {
			size = batchTokens
		}
		batches, tokens = append(batches, tokens[:size]), tokens[size:]
	}
	return batches
}

// shared returns how many of the first batches are in the cache.
func (m *Model) shared(batches [][]Token) int {
	n := 0
	for n < min(len(batches), len(m.cached)) && slices.Equal(batches[n], m.cached[n]) {
		n++
	}
	return n
}

// keep drops everything after the first n batches, an earlier answer included.
func (m *Model) keep(n int) {
	m.cached = m.cached[:n]
	// A recurrent model's state cannot be cut short, only cleared.
	if !m.drop(0, count(m.cached)) {
		m.cached = nil
		_ = llama.MemoryClear(m.memory, true) // it fails only without a model
	}
}

// restore replaces the cache with the preamble's saved state, if there is one.
func (m *Model) restore(preamble []Token, batches [][]Token) {
	state, ok := m.saved.load(preamble)
	if !ok {
		return
	}
	m.keep(0)
	if llama.StateSeqSetData(m.context, state, 0) != 0 {
		m.cached = batches
	}
}

// save stores the cache, which must hold the preamble and no more. A failure
// only means that the next process reads the preamble again.
func (m *Model) save(preamble []Token) {
	state := make([]byte, llama.StateSeqGetSize(m.context, 0))
	state = state[:llama.StateSeqGetData(m.context, state, 0)]
	if err := m.saved.store(preamble, state); err != nil {
		fmt.Fprintln(os.Stderr, "save the preamble's state:", err)
	}
}

func count(batches [][]Token) (tokens int) {
	for _, batch := range batches {
		tokens += len(batch)
	}
	return tokens
}
