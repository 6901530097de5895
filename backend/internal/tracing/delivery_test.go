package tracing_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

func TestDeliveryTellsWhetherTracesArrived(t *testing.T) {
	routes := http.NewServeMux()
	routes.HandleFunc("/good/", func(http.ResponseWriter, *http.Request) {})
	routes.HandleFunc("/locked/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) })
	routes.HandleFunc("/page/", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<html>Traces</html>") })
	routes.HandleFunc("/silent/", func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	server := httptest.NewServer(routes)
	defer server.Close()
	tracer := tracing.New()
	defer tracer.Close()
	answer := func() story.TraceDelivery {
		_, recording := tracer.Record(t.Context(), "answer")
		recording.End(story.Answer{}, nil)
		return tracer.Delivery(t.Context())
	}
	assert.Zero(t, answer(), "with no collector")

	for path, problem := range map[string]string{"/locked": "check the key", "/absent": "404", "/page": "a web page", "/silent": "cannot be reached"} {
		require.NoError(t, tracer.SendTo(t.Context(), tracing.Collector{Endpoint: server.URL + path}))
		assert.Zero(t, tracer.Delivery(t.Context()), "nothing is known of a new collector")
		got := answer()
		assert.False(t, got.Arrived, path)
		assert.Contains(t, got.Problem, problem)
	}

	require.NoError(t, tracer.SendTo(t.Context(), tracing.Collector{Endpoint: server.URL + "/good"}))
	tracer.Probe(t.Context())
	assert.Equal(t, story.TraceDelivery{Arrived: true}, tracer.Delivery(t.Context()))
	server.Close()
	assert.Contains(t, answer().Problem, "cannot be reached")
}
