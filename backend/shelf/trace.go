package shelf

import (
	"cmp"
	"context"

	"storyshelf/backend/sched"
	"storyshelf/backend/story"
	"storyshelf/backend/tracing"
)

// traced gives an answer its trace and its timings.
func (s *Shelf) traced(ctx context.Context, work func(context.Context) (story.Answer, error)) (story.Answer, error) {
	c := s.chosen()
	if err := s.tracer.SendTo(ctx, tracing.Collector{Endpoint: c.OTLPEndpoint, Headers: c.OTLPHeaders}); err != nil {
		return story.Answer{}, err
	}
	ctx, recording := s.tracer.Record(ctx, "answer")
	reply, err := work(ctx)
	recording.End(reply, err)
	if err != nil {
		return story.Answer{}, err
	}
	trace := recording.Trace()
	trace.Prompt = cmp.Or(reply.Trace, &trace).Prompt
	reply.Trace, reply.Timings = &trace, recording.Timings()
	return reply, nil
}

// inTurn is sched.Get, with the wait as a stage.
func inTurn[T any](ctx context.Context, cpu *sched.CPU, work func() (T, error)) (T, error) {
	_, endWait := tracing.Stage(ctx, story.StageWait)
	defer endWait()
	return sched.Get(ctx, cpu, func() (T, error) {
		endWait()
		return work()
	})
}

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
	case update.Progress != nil && update.Progress.Step == story.StepLoad:
		p.enter(story.StageLoad)
	case update.Progress != nil:
		p.enter(story.StageRead)
	}
}

func (p *phases) enter(name string) {
	if name != p.name {
		p.leave()
		p.name = name
		_, p.end = tracing.Stage(p.ctx, name)
	}
}

func (p *phases) leave() {
	if p.end != nil {
		p.end()
	}
}
