package shelf

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
)

// speedLog is a file in the cache that remembers how fast each chat model has been.
type speedLog string

// pace adds up tokens and the time that they took.
type pace struct {
	Read, ReadSeconds     float64
	Written, WriteSeconds float64
}

func speedKey(modelID string, threads int) string {
	return fmt.Sprintf("%s on %d threads", modelID, threads)
}

func (p pace) speed() *story.Speed {
	if p.Read == 0 || p.Written == 0 {
		return nil
	}
	return &story.Speed{Read: p.Read / p.ReadSeconds, Write: p.Written / p.WriteSeconds}
}

// load treats a missing or damaged file as empty, since the figures come back by themselves.
func (l speedLog) load() map[string]pace {
	var paces map[string]pace
	if data, err := os.ReadFile(string(l)); err != nil || json.Unmarshal(data, &paces) != nil || paces == nil {
		return map[string]pace{}
	}
	return paces
}

// add lets older answers fade, so that one given on a busy machine is soon forgotten.
func (l speedLog) add(key string, latest pace) {
	const kept = 0.7
	paces := l.load()
	old := paces[key]
	paces[key] = pace{
		kept*old.Read + latest.Read, kept*old.ReadSeconds + latest.ReadSeconds,
		kept*old.Written + latest.Written, kept*old.WriteSeconds + latest.WriteSeconds,
	}
	if data, err := json.Marshal(paces); err == nil && os.MkdirAll(filepath.Dir(string(l)), 0o700) == nil {
		_ = disk.Replace(string(l), data) // not worth failing an answer for
	}
}
