package model

import (
	"cmp"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// bearableSeconds is the longest usual wait for an answer that a model is recommended with.
const bearableSeconds = 12

// Advise scales one model's speed to the others of its series: reading by their weights' count, and writing by their bytes.
func (m *Manager) Advise(timed models.Model, speed story.Speed, usualWait func(story.Speed) float64) story.Advice {
	bytesOf := func(model models.Model) float64 {
		disk, _ := m.store.Usage(model)
		return float64(cmp.Or(model.WeightBytes(), disk))
	}
	const scaleBits = 0.75 // a quantized block's scales, for each weight
	weightsOf := func(model models.Model) float64 { return bytesOf(model) / (float64(model.Bits) + scaleBits) }
	series := cmp.Or(timed.Series, builtIn(models.DefaultChat).Series)
	candidates := slices.DeleteFunc(m.store.All(), func(model models.Model) bool { return model.Series != series })
	slices.SortStableFunc(candidates, func(a, b models.Model) int {
		if a.Family() == b.Family() {
			return cmp.Compare(a.Bits, b.Bits)
		}
		return cmp.Compare(weightsOf(a), weightsOf(b))
	})

	advice := story.Advice{Timed: timed.ID, Speed: speed, Recommended: candidates[0].ID}
	for i, described := range m.describe(candidates...) {
		model := candidates[i]
		scaled := story.Speed{Read: speed.Read * weightsOf(timed) / weightsOf(model), Write: speed.Write * bytesOf(timed) / bytesOf(model)}
		wait := story.Wait{Model: model.ID, Seconds: usualWait(scaled)}
		if advice.Waits = append(advice.Waits, wait); wait.Seconds <= bearableSeconds && described.Warning == "" {
			advice.Recommended = model.ID
		}
	}
	return advice
}
