package tracing

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"

	sdk "go.opentelemetry.io/otel/sdk/trace"

	"storyshelf/backend/story"
)

// Delivery sends what is waiting, and tells what became of the last spans for the present collector.
func (t *Tracer) Delivery(ctx context.Context) story.TraceDelivery {
	t.mu.Lock()
	sender, courier := t.sender, t.courier
	t.mu.Unlock()
	if sender == nil {
		return story.TraceDelivery{}
	}
	_ = sender.ForceFlush(ctx) // the courier has noted any failure
	if last := courier.last.Load(); last != nil {
		return *last
	}
	return story.TraceDelivery{}
}

// Probe records a span of no work, so that a collector can be tried without a question.
func (t *Tracer) Probe(ctx context.Context) {
	_, span := t.provider.Tracer(service).Start(ctx, "test")
	span.End()
}

// courier notes how each export ended, which the batch processor only logs.
type courier struct {
	sdk.SpanExporter
	last atomic.Pointer[story.TraceDelivery]
}

func (c *courier) ExportSpans(ctx context.Context, spans []sdk.ReadOnlySpan) error {
	err := c.SpanExporter.ExportSpans(ctx, spans)
	delivery := story.TraceDelivery{Arrived: err == nil}
	if explained, ok := errors.AsType[*story.Error](err); ok {
		delivery.Problem = explained.Message
	} else if err != nil {
		delivery.Problem = "The collector did not take them all; see its log."
	}
	c.last.Store(&delivery)
	return err
}

// explaining is a transport whose errors say what to do. It also refuses a web page, which
// the exporter would take for a receipt.
type explaining struct{}

func (explaining) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, story.Errorf(story.CodeInvalid, "%s cannot be reached; check the endpoint, and that the collector is running.", request.URL.Host).Because(err)
	}
	switch status := response.StatusCode; {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		err = story.Errorf(story.CodeInvalid, "%s answered “%s”; check the key in the headers.", request.URL.Host, response.Status)
	case status >= http.StatusBadRequest:
		err = story.Errorf(story.CodeInvalid, "%s answered “%s”; check the endpoint.", request.URL.Host, response.Status)
	case status == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), "text/html"):
		err = story.Errorf(story.CodeInvalid, "%s answered with a web page; give the collector’s address for OTLP over HTTP.", request.URL.Host)
	default:
		return response, nil
	}
	_ = response.Body.Close()
	return nil, err
}
