package worker

import (
	"fmt"

	"github.com/hybridgroup/yzma/pkg/llama"
)

// The settings that trade speed against memory.
const (
	defaultContextSize = 4096
	// batchTokens is how much of a prompt is read at once. It is also the step in
	// which progress is shown and in which the cache is reused after the preamble.
	// Flash attention has a tiled kernel for 64 tokens and up; fewer are read at half the rate.
	batchTokens    = 64
	maxBatchTokens = 2*batchTokens - 1
	flashAttention = llama.FlashAttentionTypeEnabled
	keyType        = llama.GGMLTypeF16
	valueType      = llama.GGMLTypeF16 // a quantized type needs flash attention
)

// tuningKey names the settings above that change what the cache holds.
func tuningKey() string {
	return fmt.Sprint(batchTokens, maxBatchTokens, flashAttention, int(keyType), int(valueType))
}

func modelParams() llama.ModelParams {
	params := llama.ModelDefaultParams()
	params.NGpuLayers = 0
	params.LoadMode = llama.LoadModeMmap
	return params
}

func contextParams(contextSize, threads int) llama.ContextParams {
	params := llama.ContextDefaultParams()
	params.NCtx = uint32(contextSize)
	params.NBatch, params.NUbatch = maxBatchTokens, maxBatchTokens
	params.NOutputsMax = 1 // Only a batch's last token needs logits.
	params.NThreads, params.NThreadsBatch = int32(threads), int32(threads)
	params.FlashAttentionType = flashAttention
	params.TypeK, params.TypeV = keyType, valueType
	params.Offload_kqv, params.OpOffload = 0, 0
	return params
}
