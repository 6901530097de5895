package model

import (
	"context"
	"time"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Paced times the reply for which a model read most, whether or not that is shown. It leaves out loading the model.
type Paced struct {
	talk.Generator
	Pace *Pace // nil until a reply has been timed
}

// Generate is the model's own.
func (p *Paced) Generate(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (talk.Completion, error) {
	var reading, writing time.Time
	completion, err := p.Generator.Generate(ctx, prompt, func(update story.Update) {
		switch {
		case update.Text != "" && writing.IsZero():
			writing = time.Now()
		case update.Progress != nil && update.Progress.Step == story.StepRead && reading.IsZero():
			reading = time.Now()
		}
		onUpdate(update)
	})
	read := float64(completion.PromptTokens - completion.CachedTokens)
	if (p.Pace == nil || read > p.Pace.Read) && !reading.IsZero() && !writing.IsZero() {
		p.Pace = &Pace{
			Read: read, ReadSeconds: writing.Sub(reading).Seconds(),
			Written: float64(completion.OutputTokens - 1), WriteSeconds: time.Since(writing).Seconds(),
		}
	}
	return completion, err
}
