// Package gguf turns a Llama, Qwen2 or SmolLM3 checkpoint into the F16 GGUF file
// that llama.cpp runs and quantizes.
package gguf

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"storyshelf/backend/model/checkpoint"
	"storyshelf/backend/story"
)

// Convert writes the model in checkpointDir to dstFile, and removes that file
// if it cannot finish. progress, which may be nil, counts bytes of weights.
func Convert(ctx context.Context, checkpointDir, dstFile string, progress func(done, total int64)) error {
	source, err := checkpoint.Open(checkpointDir)
	if err != nil {
		return err
	}
	defer source.Close()

	config, err := readConfig(source)
	if err != nil {
		return err
	}
	tensors, err := planTensors(source, config)
	if err != nil {
		return err
	}
	tokenizer, err := tokenizerMetadata(source, config)
	if err != nil {
		return err
	}

	file, err := os.OpenFile(dstFile, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return fmt.Errorf("create GGUF: %w", err)
	}
	_, err = file.Write(encodeHeader(slices.Concat(config.metadata(), tokenizer), tensors))
	if err == nil {
		err = writeWeights(ctx, file, tensors, progress)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(dstFile)
		return fmt.Errorf("write GGUF: %w", err)
	}
	return nil
}

// unsupported refuses a model that would load and then give wrong answers.
func unsupported(format string, args ...any) error {
	return story.Errorf(story.CodeInvalid,
		"This model has %s, which Storyshelf cannot convert; choose another Llama, Qwen2 or SmolLM3 chat model.",
		fmt.Sprintf(format, args...))
}
