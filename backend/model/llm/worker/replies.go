package worker

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/model/talk"
)

// replyStore keeps each reply in a file. Decoding is greedy, so the same prompt would get it again.
type replyStore struct {
	dir    string // empty to keep nothing
	origin string // all that a reply depends on, besides its prompt
}

func newReplyStore(options Options, model os.FileInfo, engine talk.Engine) replyStore {
	engine.Threads = 0 // They share out the rows, and change no sum.
	return replyStore{
		dir:    options.ReplyDir,
		origin: fmt.Sprintln(options.ModelPath, model.Size(), model.ModTime().UnixNano(), engine, tuningKey()),
	}
}

// replyKey has the exact tokens, and where they are cut into batches, which round differently.
func (m *Model) replyKey(prompt talk.Prompt, p tokenized) string {
	held := 0
	if m.holds(p) {
		held = len(p.known)
	}
	return fmt.Sprintln(p.preamble, slices.Concat(p.known, p.rest), held, m.contextSize, m.guesser, prompt.MaxTokens, prompt.Weigh)
}

func (s replyStore) path(key string) string {
	return filepath.Join(s.dir, digest(s.origin+key)+".json")
}

// load takes a damaged file for a missing one.
func (s replyStore) load(key string) (completion talk.Completion, found bool) {
	if s.dir == "" {
		return completion, false
	}
	data, err := os.ReadFile(s.path(key))
	if err != nil || json.Unmarshal(data, &completion) != nil {
		return talk.Completion{}, false
	}
	completion.Cached = true
	return completion, true
}

// store ignores failure, which only means that the reply is written again.
func (s replyStore) store(key string, completion talk.Completion) {
	if data, err := json.Marshal(completion); s.dir != "" && err == nil && os.MkdirAll(s.dir, 0o700) == nil {
		_ = disk.Replace(s.path(key), data)
	}
}
