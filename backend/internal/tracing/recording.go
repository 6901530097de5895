package tracing

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"storyshelf/backend/story"
)

// Recording keeps the spans of one answer.
type Recording struct {
	root  trace.Span
	began time.Time

	mu    sync.Mutex
	spans []sdk.ReadOnlySpan
}

type recordingKey struct{}

// Record begins an answer's span. The stages that are begun under the context become part of it.
func (t *Tracer) Record(ctx context.Context, name string) (context.Context, *Recording) {
	r := &Recording{began: time.Now()}
	ctx, r.root = t.provider.Tracer(service).Start(ctx, name, trace.WithTimestamp(r.began))
	return context.WithValue(ctx, recordingKey{}, r), r
}

// Stage begins a span. Outside a Recording it does nothing.
func Stage(ctx context.Context, name string) (_ context.Context, end func()) {
	ctx, span := trace.SpanFromContext(ctx).TracerProvider().Tracer(service).Start(ctx, name)
	return ctx, func() { span.End() }
}

// Time runs work as a stage.
func Time[T any](ctx context.Context, name string, work func(context.Context) (T, error)) (T, error) {
	ctx, end := Stage(ctx, name)
	defer end()
	return work(ctx)
}

// Trace returns the stages that have ended.
func (r *Recording) Trace() (t story.Trace) {
	r.mu.Lock()
	defer r.mu.Unlock()
	t.Stages = []story.Stage{}
	for _, span := range r.spans {
		if start, end := span.StartTime(), span.EndTime(); !end.IsZero() {
			t.Stages = append(t.Stages, story.Stage{Name: span.Name(), Start: story.Milliseconds(start.Sub(r.began)), Duration: story.Milliseconds(end.Sub(start))})
		}
	}
	return t
}

// Timings sums up the stages so far.
func (r *Recording) Timings() story.Timings {
	return r.Trace().Timings(story.Milliseconds(time.Since(r.began)))
}

// End ends the answer's span, with figures but none of the user's words.
func (r *Recording) End(answer story.Answer, err error) {
	r.root.SetAttributes(
		attribute.String("gen_ai.request.model", answer.Model),
		attribute.Int("gen_ai.usage.input_tokens", answer.PromptTokens),
		attribute.Int("gen_ai.usage.output_tokens", answer.OutputTokens),
		attribute.Int("storyshelf.cached_tokens", answer.CachedTokens),
		attribute.String("storyshelf.route", string(answer.Route)),
		attribute.String("storyshelf.kind", string(answer.Kind)),
	)
	if err != nil {
		r.root.SetStatus(codes.Error, string(story.Explain(err).Code))
	}
	r.root.End()
}

// recorder hands each span to the Recording that it began under.
type recorder struct{}

func (recorder) OnStart(parent context.Context, span sdk.ReadWriteSpan) {
	if r, ok := parent.Value(recordingKey{}).(*Recording); ok {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.spans = append(r.spans, span)
	}
}

func (recorder) OnEnd(sdk.ReadOnlySpan)           {}
func (recorder) Shutdown(context.Context) error   { return nil }
func (recorder) ForceFlush(context.Context) error { return nil }
