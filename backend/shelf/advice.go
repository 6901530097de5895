package shelf

import (
	"cmp"
	"context"
	"slices"
	"time"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/samples"
	"storyshelf/backend/story"
	"storyshelf/models"
)

const (
	// trialTime leaves room in a minute for the answer in hand.
	trialTime = 45 * time.Second
	// trialBytes is as much as a question's passages.
	trialBytes = 1100
	// bearableSeconds is the longest usual wait for an answer that a model is recommended with.
	bearableSeconds = 12
)

// Advise times the chat model for up to a minute, and recommends one for this machine.
func (s *Shelf) Advise(ctx context.Context, progress func(story.Progress)) (story.Advice, error) {
	c := s.chosen()
	if err := requireInstalled(s.store, c.chat); err != nil {
		return story.Advice{}, err
	}
	doc, err := s.reader.ReadOne(ctx, samples.FS(), "stories/four-strands-of-wire.md")
	if err != nil {
		return story.Advice{}, err
	}
	defer s.cpu.Want()()
	began, a := time.Now(), s.newAsking(func(story.Update) {})
	sections := split.Sections(doc, trialBytes)
	for i, section := range sections {
		elapsed := time.Since(began)
		if elapsed > trialTime {
			break
		}
		share := max(elapsed.Seconds()/trialTime.Seconds(), float64(i)/float64(len(sections)))
		progress(story.Progress{Step: story.StepBench, Subject: "Timing " + c.chat.Name, Done: int64(100 * share), Total: 100})
		section.Score = 0.9
		task := answer.Question(answer.Findings{Question: "Describe what happens.", Evidence: []story.Passage{section}})
		if _, err := a.writeInTurn(ctx, task); err != nil {
			return story.Advice{}, err
		}
	}
	speed := s.describe(c.chat)[0].Speed
	if speed == nil {
		return story.Advice{}, story.Errorf(story.CodeInternal, "The speed could not be noted; check that you may write to %s.", s.paths.Cache)
	}
	return s.advice(c.chat, *speed), nil
}

// advice scales one model's speed to the others of its series: reading by their weights' count, and writing by their bytes.
func (s *Shelf) advice(timed models.Model, speed story.Speed) story.Advice {
	bytesOf := func(m models.Model) float64 {
		disk, _ := s.store.Usage(m)
		return float64(cmp.Or(m.WeightBytes(), disk))
	}
	const scaleBits = 0.75 // a quantized block's scales, for each weight
	weightsOf := func(m models.Model) float64 { return bytesOf(m) / (float64(m.Bits) + scaleBits) }
	series := cmp.Or(timed.Series, builtIn(models.DefaultChat).Series)
	candidates := slices.DeleteFunc(s.store.All(), func(m models.Model) bool { return m.Series != series })
	slices.SortStableFunc(candidates, func(a, b models.Model) int {
		if a.Family() == b.Family() {
			return cmp.Compare(a.Bits, b.Bits)
		}
		return cmp.Compare(weightsOf(a), weightsOf(b))
	})

	advice := story.Advice{Timed: timed.ID, Speed: speed, Recommended: candidates[0].ID}
	for i, described := range s.describe(candidates...) {
		m := candidates[i]
		scaled := story.Speed{Read: speed.Read * weightsOf(timed) / weightsOf(m), Write: speed.Write * bytesOf(timed) / bytesOf(m)}
		wait := story.Wait{Model: m.ID, Seconds: answer.Seconds(understand.Intent{Route: story.RoutePassages}, &scaled)}
		if advice.Waits = append(advice.Waits, wait); wait.Seconds <= bearableSeconds && described.Warning == "" {
			advice.Recommended = m.ID
		}
	}
	return advice
}
