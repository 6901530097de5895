package model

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

// Pace adds up tokens and the time that they took.
type Pace struct {
	Read, ReadSeconds     float64
	Written, WriteSeconds float64
}

func speedKey(modelID string, c Choices) string {
	return fmt.Sprintf("%s on %d threads, kernel %s", modelID, c.Cores, c.Kernel)
}

func (p Pace) speed() *story.Speed {
	if p.Read == 0 || p.Written == 0 {
		return nil
	}
	return &story.Speed{Read: p.Read / p.ReadSeconds, Write: p.Written / p.WriteSeconds}
}

// load treats a missing or damaged file as empty, since the figures come back by themselves.
func (l speedLog) load() map[string]Pace {
	var paces map[string]Pace
	if data, err := os.ReadFile(string(l)); err != nil || json.Unmarshal(data, &paces) != nil || paces == nil {
		return map[string]Pace{}
	}
	return paces
}

// add lets older answers fade, so that one given on a busy machine is soon forgotten.
func (l speedLog) add(key string, latest Pace) {
	const kept = 0.7
	paces := l.load()
	old := paces[key]
	paces[key] = Pace{
		kept*old.Read + latest.Read, kept*old.ReadSeconds + latest.ReadSeconds,
		kept*old.Written + latest.Written, kept*old.WriteSeconds + latest.WriteSeconds,
	}
	if data, err := json.Marshal(paces); err == nil && os.MkdirAll(filepath.Dir(string(l)), 0o700) == nil {
		_ = disk.Replace(string(l), data) // not worth failing an answer for
	}
}

// Speed is nil until the chosen chat model has answered here, with the chosen threads.
func (m *Manager) Speed(c Choices) *story.Speed {
	return m.speeds.load()[speedKey(c.Chat.ID, c)].speed()
}

// NotePace counts an answer towards Speed.
func (m *Manager) NotePace(c Choices, latest Pace) {
	m.speeds.add(speedKey(c.Chat.ID, c), latest)
}
