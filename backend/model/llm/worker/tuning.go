package worker

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// The settings that trade speed against memory.
const (
	defaultContextSize = 4096
	// usualTokens holds the preamble, a section and an answer. llama.cpp touches every page of
	// a cache that it makes, so the rest of the context would cost memory and seldom be used.
	usualTokens = 2304
	// batchTokens is how much of a prompt is read at once. It is also the step in
	// which progress is shown and in which the cache is reused after the preamble.
	// The stock attention reads fewer than 64 at half the rate, and the own kernel reads 128 only 2% faster.
	batchTokens    = 64
	maxBatchTokens = 2*batchTokens - 1
	// maxSequences is the most tokens that are written at once, which only that benchmark reaches.
	maxSequences = 16
	// By BenchmarkTuning, flash attention with an F16 cache reads passages fastest. It is also the form that the own kernel takes over.
	flashAttention = llama.FlashAttentionTypeEnabled
	keyType        = llama.GGMLTypeF16
	valueType      = llama.GGMLTypeF16 // a quantized type needs flash attention
)

// tuningKey names the settings above that change what the cache holds.
func tuningKey() string {
	return fmt.Sprint(batchTokens, maxBatchTokens, flashAttention, int(keyType), int(valueType))
}

// modelParams keep one copy of the weights in memory. The own kernel reads the mapped file as it is.
// The stock code repacks all but Q8_0 on plain x86-64, and a mapping would stay resident beside the copy.
func modelParams(engine talk.Engine, bits int) llama.ModelParams {
	params := llama.ModelDefaultParams()
	params.NGpuLayers = 0
	params.LoadMode, params.UseExtraBufts = llama.LoadModeMmap, 0
	repacks := bits < 8 || runtime.GOARCH != "amd64" || strings.Contains(engine.Features, "AMX")
	if engine.Kernel == string(story.KernelStock) && repacks {
		params.LoadMode, params.UseExtraBufts = llama.LoadModeNone, 1
	}
	return params
}

func (m *Model) contextParams(tokens int) llama.ContextParams {
	params := llama.ContextDefaultParams()
	params.NCtx = uint32(tokens)
	params.NBatch, params.NUbatch = maxBatchTokens, maxBatchTokens
	params.NOutputsMax, params.NOutputsMaxPerSeq = maxSequences, maxSequences
	if m.cuttable {
		params.NSeqMax, params.KVUnified = maxSequences, 1 // Sequences share the cache, at no cost in memory.
	}
	params.NThreads, params.NThreadsBatch = int32(m.threads), int32(m.threads)
	params.FlashAttentionType = flashAttention
	params.TypeK, params.TypeV = keyType, valueType
	params.Offload_kqv, params.OpOffload = 0, 0
	return params
}
