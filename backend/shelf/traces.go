package shelf

import (
	"context"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// TraceDelivery tells whether the last traces reached the collector that the settings name.
func (s *Shelf) TraceDelivery(ctx context.Context) (story.TraceDelivery, error) {
	err := s.aimTracer(ctx)
	return s.Asker.Tracer.Delivery(ctx), err
}

// SendTestTrace sends the collector a trace of no work, and tells whether it arrived.
func (s *Shelf) SendTestTrace(ctx context.Context) (story.TraceDelivery, error) {
	err := s.aimTracer(ctx)
	s.Asker.Tracer.Probe(ctx)
	return s.Asker.Tracer.Delivery(ctx), err
}

func (s *Shelf) aimTracer(ctx context.Context) error {
	chosen := s.Models.Chosen()
	return s.Asker.Tracer.SendTo(ctx, tracing.Collector{Endpoint: chosen.OTLPEndpoint, Headers: chosen.OTLPHeaders})
}
