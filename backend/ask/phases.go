package ask

import (
	"context"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// phases turns the chat model's updates into stages, each of which lasts until the next.
type phases struct {
	ctx  context.Context
	name string
	end  func()
}

func (p *phases) see(update story.Update) {
	switch {
	case update.Text != "":
		p.enter(story.StageWrite)
	case isRead(update.Progress):
		p.enter(story.StageDraft)
	case update.Progress != nil && update.Progress.Step == story.StepLoad:
		p.enter(story.StageLoad)
	case update.Progress != nil:
		p.enter(story.StageRead)
	}
}

func isRead(p *story.Progress) bool {
	return p != nil && p.Step == story.StepRead && p.Total > 0 && p.Done == p.Total
}

func (p *phases) enter(name string) {
	if name == p.name {
		return
	}
	p.leave()
	p.name = name
	_, p.end = tracing.Stage(p.ctx, name)
}

func (p *phases) leave() {
	if p.end != nil {
		p.end()
	}
}
