// Package tracing times the stages of an answer as OpenTelemetry spans. They stay in
// this process, unless the user names an endpoint.
package tracing

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdk "go.opentelemetry.io/otel/sdk/trace"
)

const (
	service = "storyshelf"
	// patience bounds the wait for a collector, which a command sits out before it exits.
	patience = 2 * time.Second
)

// Collector is where spans are sent, by OTLP over HTTP. The zero value is nowhere.
type Collector struct {
	Endpoint string // without /v1/traces, or with it
	Headers  string // name=value, with commas between
}

// Tracer makes recordings.
type Tracer struct {
	provider *sdk.TracerProvider

	mu        sync.Mutex
	collector Collector
	sender    sdk.SpanProcessor
	courier   *courier
}

// New returns a tracer that sends nothing.
func New() *Tracer {
	return &Tracer{provider: sdk.NewTracerProvider(
		sdk.WithSampler(sdk.AlwaysSample()),
		sdk.WithResource(resource.NewSchemaless(attribute.String("service.name", service))),
		sdk.WithSpanProcessor(recorder{}),
	)}
}

// SendTo has the spans that follow sent to a collector, in the background.
func (t *Tracer) SendTo(ctx context.Context, collector Collector) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if collector == t.collector {
		return nil
	}
	if t.sender != nil {
		t.provider.UnregisterSpanProcessor(t.sender)
	}
	t.collector, t.sender = collector, nil
	if collector.Endpoint == "" {
		return nil
	}
	const path = "/v1/traces"
	exporter, err := otlptracehttp.New(ctx,
		otlptracehttp.WithEndpointURL(strings.TrimSuffix(strings.TrimRight(collector.Endpoint, "/"), path)+path),
		otlptracehttp.WithHeaders(headers(collector.Headers)),
		otlptracehttp.WithHTTPClient(&http.Client{Transport: explaining{}}),
		otlptracehttp.WithRetry(otlptracehttp.RetryConfig{Enabled: false}),
	)
	if err == nil {
		t.courier = &courier{SpanExporter: exporter}
		t.sender = sdk.NewBatchSpanProcessor(t.courier, sdk.WithExportTimeout(patience))
		t.provider.RegisterSpanProcessor(t.sender)
	}
	return err
}

// headers reads the form of OTEL_EXPORTER_OTLP_HEADERS, which is what collectors' manuals give.
func headers(list string) map[string]string {
	all := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			all[strings.TrimSpace(name)], _ = url.PathUnescape(strings.TrimSpace(value)) // the setting is checked
		}
	}
	return all
}

// Close sends what is waiting. A collector that is down is no failure of the work that was traced.
func (t *Tracer) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = t.provider.Shutdown(ctx)
}
