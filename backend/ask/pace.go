package ask

import (
	"context"
	"time"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/model"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// paced times the reply for which a model read most, whether or not that is shown. It leaves out loading the model.
type paced struct {
	answer.Model
	pace *model.Pace
}

func (p *paced) Generate(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (talk.Completion, error) {
	var reading, writing time.Time
	completion, err := p.Model.Generate(ctx, prompt, func(update story.Update) {
		switch {
		case update.Text != "" && writing.IsZero():
			writing = time.Now()
		case update.Progress != nil && update.Progress.Step == story.StepRead && reading.IsZero():
			reading = time.Now()
		}
		onUpdate(update)
	})
	read := float64(completion.PromptTokens - completion.CachedTokens)
	if (p.pace == nil || read > p.pace.Read) && !reading.IsZero() && !writing.IsZero() {
		p.pace = &model.Pace{
			Read: read, ReadSeconds: writing.Sub(reading).Seconds(),
			Written: float64(completion.OutputTokens - 1), WriteSeconds: time.Since(writing).Seconds(),
		}
	}
	return completion, err
}
