package ask

import (
	"context"
	"time"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
)

// phases turns the chat model's updates into stages, each of which lasts until the next.
type phases struct {
	ctx     context.Context
	name    string
	end     func()
	began   time.Time
	reading time.Duration
}

func (p *phases) see(update story.Update) {
	switch {
	case update.Text != "":
		p.enter(story.StageWrite)
	case update.Progress != nil && update.Progress.Step == story.StepLoad:
		p.enter(story.StageLoad)
	case update.Progress != nil:
		p.enter(story.StageRead)
	}
}

func (p *phases) enter(name string) {
	if name == p.name {
		return
	}
	p.leave()
	if p.name == story.StageRead {
		p.reading += time.Since(p.began)
	}
	p.name, p.began = name, time.Now()
	_, p.end = tracing.Stage(p.ctx, name)
}

func (p *phases) leave() {
	if p.end != nil {
		p.end()
	}
}

func (p *phases) writing() bool { return p.name == story.StageWrite }

// pace is that of an answer whose writing has just ended. It leaves out loading the model.
func (p *phases) pace(usage story.Usage) model.Pace {
	return model.Pace{
		Read: float64(usage.PromptTokens - usage.CachedTokens), ReadSeconds: p.reading.Seconds(),
		Written: float64(usage.OutputTokens), WriteSeconds: time.Since(p.began).Seconds(),
	}
}
