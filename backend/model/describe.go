package model

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// baseMemory is what the window, the encoders and the worker need beside a chat
// model's weights and context, as measured with SmolLM2 1.7B, and 0.1 GB for the reader.
const baseMemory = 900e6

// checkerMemory is what the checker adds to that while it is loaded.
const checkerMemory = 700e6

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
	c, speeds := m.Chosen(), m.speeds.load()
	described := make([]story.Model, len(listed))
	for i, model := range listed {
		d := story.Model{
			ID: model.ID, Name: model.Name, Role: model.Role, Purpose: model.Purpose, Licence: model.Licence, Added: model.Added,
			Series: model.Series, Size: model.Size, Precision: models.Precision(model.Bits),
			Installed: m.store.Installed(model), DownloadBytes: model.DownloadBytes(),
			Current: slices.ContainsFunc(c.InUse(), func(used models.Model) bool { return used.ID == model.ID }),
			Speed:   speeds[speedKey(model.ID, c)].speed(),
		}
		d.DiskBytes, d.PartialBytes = m.store.Usage(model)
		if model.IsChat() {
			d.MemoryBytes = m.memoryWith(model, c.ContextSize)
			d.Warning = memoryWarning(d, m.memory)
		}
		described[i] = d
	}
	return described
}

// memoryWith goes by the file of an installed model, as the catalogue does not know the user's own.
func (m *Manager) memoryWith(chat models.Model, contextSize int) int64 {
	weights := chat.WeightBytes()
	if m.store.Installed(chat) {
		weights, _ = m.store.Usage(chat)
	}
	return memoryFor(chat, weights, contextSize)
}

func memoryFor(chat models.Model, weightBytes int64, contextSize int) int64 {
	return baseMemory + weightBytes + chat.KVBytesPerToken*int64(contextSize)
}

// fits leaves a fifth of the memory to the system and other programs.
func fits(need, memory int64) bool { return memory == 0 || need <= memory/5*4 }

func memoryWarning(m story.Model, memory int64) string {
	if fits(m.MemoryBytes, memory) {
		return ""
	}
	return fmt.Sprintf("%s needs about %s of memory, and this machine has %s in all, so it may crawl or stop.",
		m.Name, humanize.Bytes(uint64(m.MemoryBytes)), humanize.Bytes(uint64(memory)))
}

// Readiness says which models are needed and whether they are installed.
func (m *Manager) Readiness() story.Readiness {
	c := m.Chosen()
	r := story.Readiness{
		Encoders: m.describe(c.essentialEncoders()...), Optional: m.describe(optionalEncoders()...),
		Chat: m.describe(c.Chat)[0], Fallback: m.describe(m.machine(c).fallback(c.ContextSize))[0],
	}
	r.Recommendation = m.recommendation(c, r.Chat)
	r.Ready = r.Chat.Installed && !slices.ContainsFunc(r.Encoders, func(model story.Model) bool { return !model.Installed })
	return r
}
