package llm

import (
	"context"
	"os"

	"storyshelf/backend/model/llm/internal/wire"
)

// Quantize writes the GGUF model at src to dst with weights of 8 bits (Q8_0) or
// 4 (Q4_K_M), in a worker of its own. If it fails or ctx ends, dst is removed.
// Q4_0 is about as fast as Q4_K_M, and keeps less precision.
func Quantize(ctx context.Context, libDir, src, dst string, bits, threads int) error {
	worker, err := dial(stallPatience)
	if err != nil {
		return err
	}
	_, err = worker.exchange(ctx, wire.Request{
		Op:       wire.OpQuantize,
		Options:  Options{LibDir: libDir, ModelPath: src, Threads: threads},
		Quantize: wire.Quantize{Path: dst, Bits: bits},
	}, nil)
	// llama.cpp's quantizer cannot be interrupted, so this is also how it is cancelled.
	worker.close()
	if err == nil {
		return nil
	}
	os.Remove(dst)
	return explainDeath(err, "Preparing the model", "close other programs and try again")
}
