package ask

import (
	"context"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
)

// traced gives an answer its trace and its timings.
func (a *Asker) traced(ctx context.Context, chosen model.Choices, work func(context.Context) (story.Answer, error)) (story.Answer, error) {
	if err := a.Tracer.SendTo(ctx, tracing.Collector{Endpoint: chosen.OTLPEndpoint, Headers: chosen.OTLPHeaders}); err != nil {
		return story.Answer{}, err
	}
	ctx, recording := a.Tracer.Record(ctx, "answer")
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

// hasTurn marks the context of work that holds the CPU.
type hasTurn struct{}

// inTurnIf waits for the CPU if work needs it and does not have it yet, and times the wait.
func inTurnIf[T any](ctx context.Context, runner *jobs.Runner, needed bool, work func(context.Context) (T, error)) (T, error) {
	if !needed || ctx.Value(hasTurn{}) != nil {
		return work(ctx)
	}
	_, endWait := tracing.Stage(ctx, story.StageWait)
	defer endWait()
	return jobs.Get(ctx, runner, func() (T, error) {
		endWait()
		return work(context.WithValue(ctx, hasTurn{}, true))
	})
}
