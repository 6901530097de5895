package llm_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

func size(t *testing.T, path string) float64 {
	t.Helper()
	info, err := os.Stat(path)
	require.NoError(t, err)
	return float64(info.Size())
}

// stalledTarget returns a pipe that is never read, which holds the quantizer in
// native code, and a function that waits until it is there.
func stalledTarget(t *testing.T) (path string, wait func()) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "small.gguf")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	return path, func() {
		reader, err := os.Open(path)
		require.NoError(t, err)
		t.Cleanup(func() { reader.Close() })
	}
}

func TestQuantizedModelsAreSmallerAndRun(t *testing.T) {
	source := tiny(t)
	for bits, bitsPerWeight := range map[int]float64{8: 8.5, 4: 5.2} {
		options := source
		options.ModelPath = filepath.Join(t.TempDir(), "small.gguf")

		require.NoError(t, llm.Quantize(t.Context(), source.LibDir, source.ModelPath, options.ModelPath, bits, 1))

		assert.InDelta(t, bitsPerWeight, 16*size(t, options.ModelPath)/size(t, source.ModelPath), 0.5)
		askOnce(t, options, keyQuestion())
	}
}

func TestFailedQuantizingIsExplainedAndLeavesNothing(t *testing.T) {
	options := tiny(t)
	target := filepath.Join(t.TempDir(), "small.gguf")
	fails := func(bits int, code story.Code, advice string) {
		requireExplained(t, llm.Quantize(t.Context(), options.LibDir, options.ModelPath, target, bits, 1), code, advice)
		assert.NoFileExists(t, target)
	}

	fails(3, story.CodeInvalid, "int8 or int4")

	require.NoError(t, os.Symlink("/dev/full", target))
	fails(8, story.CodeDiskFull, "free some space")

	require.NoError(t, os.Truncate(options.ModelPath, 100_000))
	fails(8, story.CodeModelMissing, "cut off")
}

func TestQuantizingCanBeCancelled(t *testing.T) {
	options := tiny(t)
	target, waitForQuantizer := stalledTarget(t)
	ctx, cancel := context.WithCancel(t.Context())
	failed := make(chan error)
	go func() { failed <- llm.Quantize(ctx, options.LibDir, options.ModelPath, target, 8, 1) }()
	waitForQuantizer()

	cancel()

	require.ErrorIs(t, <-failed, context.Canceled)
	assert.NoFileExists(t, target)
}

func TestWorkerInNativeCodeExitsWhenItsInputCloses(t *testing.T) {
	options := tiny(t)
	target, waitForQuantizer := stalledTarget(t)
	cmd := exec.CommandContext(t.Context(), os.Args[0], llm.WorkerArg)
	input, err := cmd.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	require.NoError(t, json.NewEncoder(input).Encode(wire.Request{
		Op:       wire.OpQuantize,
		Options:  options,
		Quantize: wire.Quantize{Path: target, Bits: 8},
	}))
	waitForQuantizer()

	require.NoError(t, input.Close())

	require.NoError(t, cmd.Wait())
}
