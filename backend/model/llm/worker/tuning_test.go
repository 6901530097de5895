package worker

import (
	"cmp"
	"flag"
	"strings"
	"testing"
	"time"

	"github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

var (
	timedModel  = flag.String("model", "", "the GGUF file to time, in place of the small test model")
	timedKernel = flag.String("kernel", "auto", "stock, or a path of the own kernel")
)

// BenchmarkTuning times each way to run the model at the three things that it does: reading
// passages, reading a question after a section, and writing, alone and with guesses.
func BenchmarkTuning(b *testing.B) {
	path := cmp.Or(*timedModel, testenv.ChatFile(b))
	m, err := Load(Options{LibDir: testenv.Native(b), ModelPath: path, Kernel: story.Kernel(*timedKernel)})
	require.NoError(b, err)
	defer m.Close()
	const promptTokens, questionTokens, steps = 20 * batchTokens, 26, 8
	prompt := m.Tokenize(strings.Repeat("The keeper lit the lamp, and the ships came home. ", promptTokens))[:promptTokens]

	for _, way := range []struct {
		name   string
		change func(*llama.ContextParams)
	}{
		{"flash", func(p *llama.ContextParams) { p.FlashAttentionType = llama.FlashAttentionTypeEnabled }},
		{"plain", func(p *llama.ContextParams) { p.FlashAttentionType = llama.FlashAttentionTypeDisabled }},
		{"8-bit cache", func(p *llama.ContextParams) {
			p.FlashAttentionType, p.TypeK, p.TypeV = llama.FlashAttentionTypeEnabled, llama.GGMLTypeQ8_0, llama.GGMLTypeQ8_0
		}},
		{"one thread to write", func(p *llama.ContextParams) { p.NThreads = 1 }},
	} {
		b.Run(way.name, func(b *testing.B) {
			params := m.contextParams(usualTokens)
			way.change(&params)
			require.NoError(b, llama.Free(m.context))
			require.NoError(b, m.newContext(params))
			spent := map[string]time.Duration{}
			timed := func(unit string, times int, work func() error) {
				start := time.Now()
				for range times {
					require.NoError(b, work())
				}
				spent[unit] += time.Since(start) / time.Duration(times)
			}
			for b.Loop() {
				m.keep(0)
				timed("ms/64-read", promptTokens/batchTokens, func() error { return m.decode(b.Context(), prompt[:batchTokens]) })
				timed("ms/question", steps, func() error {
					m.drop(0, promptTokens)
					return m.decode(b.Context(), prompt[:questionTokens])
				})
				timed("ms/step", steps, func() error { return m.decodeAt(b.Context(), promptTokens, prompt[:1]) })
				timed("ms/step-with-3-guesses", steps, func() error { return m.decodeAt(b.Context(), promptTokens, prompt[:4]) })
			}
			for unit, time := range spent {
				b.ReportMetric(float64(time.Milliseconds())/float64(b.N), unit)
			}
		})
	}
}
