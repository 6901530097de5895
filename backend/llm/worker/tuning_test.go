package worker

import (
	"cmp"
	"flag"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
)

var timedModel = flag.String("model", "", "the GGUF file to time, in place of the small test model")

// BenchmarkAttention reads a prompt as long as a summary's and writes after it, with each way to attend.
func BenchmarkAttention(b *testing.B) {
	path := cmp.Or(*timedModel, testenv.Models(b, "smollm2-360m", "int8.gguf"))
	m, err := Load(Options{LibDir: testenv.Native(b), ModelPath: path})
	require.NoError(b, err)
	defer m.Close()
	const promptTokens, written = 22 * batchTokens, 24
	prompt := m.Tokenize(strings.Repeat("The keeper lit the lamp, and the ships came home. ", promptTokens))[:promptTokens]

	for _, way := range []struct {
		name       string
		flash      llama.FlashAttentionType
		key, value llama.GGMLType
	}{
		{"flash", llama.FlashAttentionTypeEnabled, llama.GGMLTypeF16, llama.GGMLTypeF16},
		{"plain", llama.FlashAttentionTypeDisabled, llama.GGMLTypeF16, llama.GGMLTypeF16},
		{"flash with an 8-bit cache", llama.FlashAttentionTypeEnabled, llama.GGMLTypeQ8_0, llama.GGMLTypeQ8_0},
	} {
		b.Run(way.name, func(b *testing.B) {
			params := contextParams(m.contextSize, runtime.GOMAXPROCS(0))
			params.FlashAttentionType, params.TypeK, params.TypeV = way.flash, way.key, way.value
			require.NoError(b, llama.Free(m.context))
			require.NoError(b, m.newContext(params))
			var reading, writing time.Duration
			for b.Loop() {
				m.keep(0)
				start := time.Now()
				for _, batch := range batched(prompt) {
					require.NoError(b, m.decode(b.Context(), batch))
				}
				reading, start = reading+time.Since(start), time.Now()
				for i := range written {
					require.NoError(b, m.decode(b.Context(), prompt[i:i+1]))
				}
				writing += time.Since(start)
			}
			b.ReportMetric(float64(b.N*promptTokens)/reading.Seconds(), "read/s")
			b.ReportMetric(float64(b.N*written)/writing.Seconds(), "written/s")
		})
	}
}
