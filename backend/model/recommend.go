package model

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// weightsPerCore is how large a model one core carries. With AVX2 a core reads 30 to 70 tokens
// a second through so many weights, by its kernel, in models of both Llama's shape and Qwen's.
const weightsPerCore = 1e9

// machine is what decides a size before any model has been timed. Memory is 0 if it is not known.
type machine struct {
	cores  int
	memory int64
}

func (m *Manager) machine(c Choices) machine { return machine{c.Cores, m.memory} }

// sizes returns the ablest model of the default's line that the machine carries and that anyone may
// use, and the ablest under any licence.
func (mc machine) sizes(contextSize int) (free, ablest models.Model) {
	return mc.sizesOf(lineOf(builtIn(models.DefaultChat)), contextSize)
}

// fallback returns FallbackChat, or a lesser one of its line if the machine does not carry that.
func (mc machine) fallback(contextSize int) models.Model {
	line := lineOf(builtIn(models.FallbackChat))
	usual := slices.IndexFunc(line, func(model models.Model) bool { return model.ID == models.FallbackChat })
	free, _ := mc.sizesOf(line[:usual+1], contextSize)
	return free
}

// sizesOf leaves room for the checker. The least model stands in where the machine carries none.
func (mc machine) sizesOf(line []models.Model, contextSize int) (free, ablest models.Model) {
	free, ablest = line[0], line[0]
	for _, model := range line {
		weights := model.WeightBytes()
		if weightCount(weights, model.Bits) > weightsPerCore*float64(mc.cores) || !fits(checkerMemory+memoryFor(model, weights, contextSize), mc.memory) {
			continue
		}
		if ablest = model; !model.NonCommercial {
			free = model
		}
	}
	return free, ablest
}

func (mc machine) String() string {
	cores := english.Plural(mc.cores, "core", "")
	if mc.memory == 0 {
		return cores
	}
	return fmt.Sprintf("%s and %s of memory", cores, humanize.Bytes(uint64(mc.memory)))
}

// DefaultChat returns the chat model for settings that name none: the size
// that suits this machine, unless the usual one is here already.
func (m *Manager) DefaultChat(c Choices) models.Model {
	if usual := builtIn(models.DefaultChat); m.store.Installed(usual) {
		return usual
	}
	free, _ := m.machine(c).sizes(c.ContextSize)
	return free
}

// recommendation is nil once the user has chosen a chat model, or has one.
func (m *Manager) recommendation(c Choices, chat story.Model) *story.Recommendation {
	if c.Model != "" || m.options.Chat != "" || chat.Installed || chat.Warning != "" {
		return nil
	}
	r := &story.Recommendation{For: m.machine(c).String()}
	if free, ablest := m.machine(c).sizes(c.ContextSize); ablest.ID != free.ID {
		r.Larger = &m.describe(ablest)[0]
	}
	return r
}
