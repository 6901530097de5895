package ask

import (
	"context"

	"storyshelf/backend/internal/tracing"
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
