package hub

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Preparers turn a downloaded safetensors checkpoint into what the app runs.
// They may write in place: nothing is installed until they have succeeded.
type Preparers struct {
	// ToGGUF writes a chat model as an unquantized GGUF file.
	ToGGUF func(ctx context.Context, checkpointDir, dstFile string, progress func(done, total int64)) error
	// Quantize writes a GGUF file's weights with 8 or 4 bits each.
	Quantize func(ctx context.Context, src, dst string, bits int) error
	// ToONNX fills dstDir, which exists and is empty, with an encoder's files.
	ToONNX func(ctx context.Context, checkpointDir, dstDir string, pooling story.Pooling) error
	// Inspect loads a GGUF file, and fails unless it can be chatted with.
	Inspect func(ctx context.Context, path string) (talk.ModelShape, error)
}

// convert returns the path of the finished model in the workspace's scratch.
func (p Preparers) convert(ctx context.Context, m models.Model, checkpointDir string, work workspace, progress *meter) (string, error) {
	if err := os.Mkdir(work.scratch(), 0o700); err != nil {
		return "", err
	}
	progress.report(story.StepConvert, 0, 0)
	if !m.IsChat() {
		if err := p.ToONNX(ctx, checkpointDir, work.scratch(), m.Pooling); err != nil {
			return "", fmt.Errorf("converting to ONNX: %w", err)
		}
		return work.scratch(), nil
	}

	unquantized := filepath.Join(work.scratch(), "f16.gguf")
	if err := p.ToGGUF(ctx, checkpointDir, unquantized, progress.of(story.StepConvert)); err != nil {
		return "", fmt.Errorf("converting to GGUF: %w", err)
	}
	if m.Bits == 16 {
		return unquantized, nil
	}
	progress.report(story.StepQuantize, 0, 0)
	quantized := filepath.Join(work.scratch(), "quantized.gguf")
	if err := p.Quantize(ctx, unquantized, quantized, m.Bits); err != nil {
		return "", fmt.Errorf("quantizing: %w", err)
	}
	return quantized, nil
}

// scratchBytes estimates, on the high side, the room that convert needs.
func scratchBytes(m models.Model) int64 {
	checkpoint := m.DownloadBytes()
	switch {
	case m.ReadyMade, m.Tunable:
		return 0
	case m.IsChat():
		// The F16 file is as large as the checkpoint's 16-bit weights. Block
		// scales and finer embeddings add up to two bits to a quantized weight.
		return checkpoint + checkpoint/16*int64(m.Bits+2)
	default:
		return checkpoint
	}
}
