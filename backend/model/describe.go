package model

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// baseMemory is what the window, the encoders and the worker need beside a chat
// model's weights and context, as measured with SmolLM2 1.7B.
const baseMemory = 800e6

// List returns every model that can be downloaded, and those that the user added.
func (m *Manager) List() []story.Model { return m.describe(m.store.All()...) }

// Describe returns one of the List.
func (m *Manager) Describe(id string) (story.Model, error) {
	model, err := m.store.Find(id)
	if err != nil {
		return story.Model{}, err
	}
	return m.describe(model)[0], nil
}

func (m *Manager) describe(listed ...models.Model) []story.Model {
	c, memory := m.Chosen(), config.Memory()
	speeds := m.speeds.load()
	described := make([]story.Model, len(listed))
	for i, model := range listed {
		d := story.Model{
			ID: model.ID, Name: model.Name, Role: model.Role, Purpose: model.Purpose, Licence: model.Licence, Added: model.Added,
			Series: model.Series, Size: model.Size, Precision: models.Precision(model.Bits),
			Installed: m.store.Installed(model), DownloadBytes: model.DownloadBytes(),
			Current: slices.ContainsFunc(c.Needed(), func(needed models.Model) bool { return needed.ID == model.ID }),
			Speed:   speeds[speedKey(model.ID, c)].speed(),
		}
		d.DiskBytes, d.PartialBytes = m.store.Usage(model)
		if model.IsChat() {
			weights := model.WeightBytes()
			if d.Installed {
				weights = d.DiskBytes
			}
			d.MemoryBytes = baseMemory + weights + model.KVBytesPerToken*int64(c.ContextSize)
			d.Warning = memoryWarning(d, memory)
		}
		described[i] = d
	}
	return described
}

// memoryWarning leaves a fifth of the memory to the system and other programs.
func memoryWarning(m story.Model, memory int64) string {
	if memory == 0 || m.MemoryBytes <= memory/5*4 {
		return ""
	}
	return fmt.Sprintf("%s needs about %s of memory, and this machine has %s in all, so it may crawl or stop.",
		m.Name, humanize.Bytes(uint64(m.MemoryBytes)), humanize.Bytes(uint64(memory)))
}

// Readiness says which models are needed and whether they are installed.
func (m *Manager) Readiness() story.Readiness {
	needed := m.describe(m.Chosen().Needed()...)
	last := len(needed) - 1
	return story.Readiness{
		Encoders: needed[:last], Chat: needed[last], Fallback: m.describe(builtIn(models.FallbackChat))[0],
		Ready: !slices.ContainsFunc(needed, func(model story.Model) bool { return !model.Installed }),
	}
}
