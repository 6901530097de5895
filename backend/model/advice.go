package model

import (
	"cmp"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// bearableSeconds is the longest usual wait for an answer that a model is recommended with.
const bearableSeconds = 12

// Advise scales one model's speed to the others of its line: reading by their weights' count, and writing by their bytes.
func (m *Manager) Advise(timed models.Model, speed story.Speed, usualWait func(story.Speed) float64) story.Advice {
	bytesOf := func(model models.Model) int64 {
		disk, _ := m.store.Usage(model)
		return cmp.Or(model.WeightBytes(), disk)
	}
	weightsOf := func(model models.Model) float64 { return weightCount(bytesOf(model), model.Bits) }
	candidates := lineOf(timed)

	advice := story.Advice{Timed: timed.ID, Speed: speed, Recommended: candidates[0].ID}
	for i, described := range m.describe(candidates...) {
		model := candidates[i]
		scaled := story.Speed{Read: speed.Read * weightsOf(timed) / weightsOf(model), Write: speed.Write * float64(bytesOf(timed)) / float64(bytesOf(model))}
		wait := story.Wait{Model: model.ID, Seconds: usualWait(scaled)}
		if advice.Waits = append(advice.Waits, wait); wait.Seconds <= bearableSeconds && described.Warning == "" {
			advice.Recommended = model.ID
		}
	}
	return advice
}

// lineOf lists the sizes and precisions of a chat model, the least able first. For the user's own it lists the default's.
func lineOf(chat models.Model) []models.Model {
	name := cmp.Or(chat.Line(), builtIn(models.DefaultChat).Line())
	line := slices.DeleteFunc(models.All(), func(model models.Model) bool { return model.Line() != name })
	slices.SortStableFunc(line, func(a, b models.Model) int {
		if a.Family() == b.Family() {
			return cmp.Compare(a.Bits, b.Bits)
		}
		return cmp.Compare(weightCount(a.WeightBytes(), a.Bits), weightCount(b.WeightBytes(), b.Bits))
	})
	return line
}

func weightCount(bytes int64, bits int) float64 {
	const scaleBits = 0.75 // a quantized block's scales, for each weight
	return 8 * float64(bytes) / (float64(bits) + scaleBits)
}
