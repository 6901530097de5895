package worker

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"storyshelf/backend/model/talk"
)

// stateStore keeps the KV states of one model's two latest preambles on disk, as questions and notes take turns.
// A file is the state followed by its CRC, since llama.cpp would trust damaged bytes.
type stateStore struct {
	dir    string // empty to keep nothing
	prefix string // of the names of this model's files
	origin string // all that a state depends on, besides its tokens
}

func newStateStore(options Options, model os.FileInfo, engine talk.Engine) stateStore {
	return stateStore{
		dir:    options.StateDir,
		prefix: digest(options.ModelPath) + "-",
		origin: arithmetic(model, engine),
	}
}

// arithmetic names a model's file, and the code that this processor runs it with.
func arithmetic(model os.FileInfo, engine talk.Engine) string {
	return fmt.Sprintln(model.Size(), model.ModTime().UnixNano(), engine.Version, engine.Features, engine.Kernel, engine.KernelBuild, tuningKey())
}

func (s stateStore) name(tokens []Token) string {
	return s.usable() + digest(fmt.Sprint(tokens)) + ".kv"
}

// usable begins the names of the states that this model file and engine can load.
func (s stateStore) usable() string { return s.prefix + digest(s.origin) + "-" }

func (s stateStore) load(tokens []Token) (state []byte, ok bool) {
	if s.dir == "" {
		return nil, false
	}
	data, err := os.ReadFile(filepath.Join(s.dir, s.name(tokens)))
	if err != nil || len(data) <= crc32.Size {
		return nil, false
	}
	state = data[:len(data)-crc32.Size]
	return state, bytes.Equal(data[len(state):], checksum(state))
}

// store does not sync: the checksum catches a file that a power cut has torn.
func (s stateStore) store(tokens []Token, state []byte) error {
	if s.dir == "" {
		return nil
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	s.prune()
	file, err := os.CreateTemp(s.dir, s.prefix+"*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, stateErr := file.Write(state)
	_, sumErr := file.Write(checksum(state))
	if err := errors.Join(stateErr, sumErr, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(s.dir, s.name(tokens)))
}

// prune leaves this model's newest usable state, and removes the others with any that a kill left half written.
func (s stateStore) prune() {
	entries, _ := os.ReadDir(s.dir)
	var newest os.FileInfo
	for _, entry := range entries {
		unwanted, err := entry.Info()
		if err != nil || !strings.HasPrefix(entry.Name(), s.prefix) {
			continue
		}
		if strings.HasPrefix(entry.Name(), s.usable()) && (newest == nil || unwanted.ModTime().After(newest.ModTime())) {
			newest, unwanted = unwanted, newest
		}
		if unwanted != nil {
			os.Remove(filepath.Join(s.dir, unwanted.Name()))
		}
	}
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:12])
}

func checksum(state []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(state))
}
