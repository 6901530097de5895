package worker

import (
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// A file of text that was read ahead has a record for each batch: the length and the CRC
// of its state, and the state. So the preamble is not kept again with every section, reading
// can go on from where it was stopped, and only one batch is in memory at a time.
const (
	headerBytes = 8
	unfinished  = ".part"
	// maxRecordBytes keeps a damaged length from taking all the memory.
	maxRecordBytes = 1 << 30
	// aside is a sequence that holds one batch while it is saved or restored.
	aside llama.SeqId = 1
)

// section is a prompt's Section, and its file.
type section struct {
	tokenized
	path   string
	exists bool
}

// section also marks the file as used.
func (m *Model) section(prompt talk.Prompt) (s section, err error) {
	// Its tokens must not depend on the question, and any question must fit after them.
	const room = 256
	s.tokenized, err = m.encode(talk.Prompt{Preamble: prompt.Preamble, Known: prompt.Section.Text, Text: "\n\n", MaxTokens: room})
	s.path = filepath.Join(prompt.Section.KeptIn, m.saved.name(slices.Concat(s.preamble, s.known)))
	s.exists = err == nil && prompt.Section.KeptIn != "" && os.Chtimes(s.path, time.Time{}, time.Now()) == nil
	return s, err
}

// unread returns about how many more tokens readAhead would have to keep.
func (m *Model) unread(prompt talk.Prompt) (int, error) {
	if !m.cuttable {
		return 0, story.Errorf(story.CodeInvalid, "A recurrent model cannot read ahead.")
	}
	s, err := m.section(prompt)
	if s.exists {
		return 0, nil
	}
	tokens := len(s.known)
	if part, err := os.Stat(s.path + unfinished); err == nil && os.Chtimes(s.path+unfinished, time.Time{}, time.Now()) == nil {
		tokens = max(1, tokens-int(part.Size()/max(1, m.kvBytesPerToken())))
	}
	return tokens, err
}

// readAhead reads a prompt's section, and keeps the state on disk.
func (m *Model) readAhead(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) error {
	s, err := m.section(prompt)
	if err != nil {
		return err
	}
	if _, err := m.read(ctx, s.preamble, nil, func(int, int) {}); err != nil {
		return err
	}
	if err := os.MkdirAll(prompt.Section.KeptIn, 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(s.path+unfinished, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	left, offset := m.restoreBatches(file, batched(s.known))
	records := io.NewOffsetWriter(file, offset)
	for _, batch := range left {
		reading(onUpdate)(count(m.cached)-len(s.preamble), len(s.known))
		if err := m.extend(ctx, batch); err != nil {
			return err
		}
		if err := m.saveBatch(records, len(batch)); err != nil {
			return err
		}
	}
	if err := file.Close(); err != nil {
		return err
	}
	// A file that has gone was removed with its story, or finished by another process.
	if err := os.Rename(file.Name(), s.path); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// recall reports whether a prompt's known text is in the cache, or could be brought there from disk.
func (m *Model) recall(ctx context.Context, prompt talk.Prompt) (bool, error) {
	p, err := m.encode(prompt)
	if err != nil || !m.cuttable {
		return false, nil //nolint:nilerr // What does not fit the context is as good as unread.
	}
	s, _ := m.section(prompt) // one that does not fit has no file
	if held := m.holds(p); held || !s.exists {
		return held, nil
	}
	if _, err := m.read(ctx, p.preamble, nil, func(int, int) {}); err != nil {
		return false, err
	}
	wanted := batched(s.known)
	for len(wanted) > 0 && count(wanted[:len(wanted)-1]) >= len(p.known) {
		wanted = wanted[:len(wanted)-1]
	}
	if file, err := os.Open(s.path); err == nil {
		damaged, _ := m.restoreBatches(file, wanted)
		file.Close() // Windows does not remove an open file.
		if len(damaged) > 0 {
			os.Remove(s.path) // The next reading ahead makes it again.
		}
	}
	return m.holds(p), nil
}

// saveBatch writes the state of the cache's last few tokens.
func (m *Model) saveBatch(w io.Writer, tokens int) error {
	defer m.drop(aside, 0)
	if err := llama.MemorySeqCp(m.memory, 0, aside, llama.Pos(count(m.cached)-tokens), -1); err != nil {
		return err
	}
	record := make([]byte, headerBytes+llama.StateSeqGetSize(m.context, aside))
	state := record[headerBytes:]
	state = state[:llama.StateSeqGetData(m.context, state, aside)]
	binary.BigEndian.PutUint32(record, uint32(len(state)))
	binary.BigEndian.PutUint32(record[4:], crc32.ChecksumIEEE(state))
	_, err := w.Write(record[:headerBytes+len(state)])
	return err
}

// restoreBatches appends batches to the cache for as long as their records are sound.
// It returns the others, and where their records belong.
func (m *Model) restoreBatches(r io.Reader, batches [][]Token) (left [][]Token, offset int64) {
	var state []byte
	for i, batch := range batches {
		if state = nextRecord(r, state); state == nil || llama.StateSeqSetData(m.context, state, aside) == 0 {
			return batches[i:], offset
		}
		_ = llama.MemorySeqCp(m.memory, aside, 0, -1, -1) // it fails only without a model
		m.drop(aside, 0)
		m.cached = append(m.cached, batch)
		offset += int64(headerBytes + len(state))
	}
	return nil, offset
}

// nextRecord returns a state, in buffer if that is large enough, or nil if it is missing or damaged.
func nextRecord(r io.Reader, buffer []byte) []byte {
	var header struct{ Size, CRC uint32 }
	if binary.Read(r, binary.BigEndian, &header) != nil || header.Size == 0 || header.Size > maxRecordBytes {
		return nil
	}
	state := slices.Grow(buffer[:0], int(header.Size))[:header.Size]
	if _, err := io.ReadFull(r, state); err != nil || crc32.ChecksumIEEE(state) != header.CRC {
		return nil
	}
	return state
}
