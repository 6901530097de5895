package shelf

import (
	"context"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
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
	if reply.Trace != nil {
		trace.Prompt, trace.Stories = reply.Trace.Prompt, reply.Trace.Stories
	}
	reply.Trace, reply.Timings = &trace, recording.Timings()
	return reply, nil
}

// inTurn is jobs.Get, with the wait as a stage.
func inTurn[T any](ctx context.Context, cpu *jobs.CPU, work func() (T, error)) (T, error) {
	_, endWait := tracing.Stage(ctx, story.StageWait)
	defer endWait()
	return jobs.Get(ctx, cpu, func() (T, error) {
		endWait()
		return work()
	})
}
