// Package onnx turns a BERT checkpoint into a folder that hugot loads, with
// INT8 weights that have one scale for each output channel.
package onnx

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"storyshelf/backend/bert"
	"storyshelf/backend/checkpoint"
)

// Convert writes the model in checkpointDir to dstDir, which it creates. The
// same checkpoint always gives the same bytes. The graph is written last, and
// no file that fails is left behind.
func Convert(ctx context.Context, checkpointDir, dstDir string) error {
	source, err := checkpoint.Open(checkpointDir)
	if err != nil {
		return err
	}
	defer source.Close()

	var config bert.Config
	if err := source.ReadJSON(bert.ConfigFile, &config); err != nil {
		return err
	}
	if err := config.Validate(); err != nil {
		return err
	}
	// Not a copy: hugot rejects the nulls that transformers 5 writes for unused settings.
	configJSON, err := json.Marshal(config)
	if err != nil {
		return fmt.Errorf("encode %s: %w", bert.ConfigFile, err)
	}
	var tokenizerJSON json.RawMessage
	if err := source.ReadJSON(bert.TokenizerFile, &tokenizerJSON); err != nil {
		return err
	}
	if _, err := bert.ParseTokenizer(tokenizerJSON); err != nil {
		return err
	}
	weights, err := bert.ReadWeights(config, func(name string) ([]int, []float32, error) {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		tensor, err := source.Tensor(name)
		return tensor.Shape, tensor.Data, err
	})
	if err != nil {
		return err
	}
	return write(ctx, dstDir,
		file{bert.ConfigFile, configJSON},
		file{bert.TokenizerFile, tokenizerJSON},
		file{"special_tokens_map.json", fmt.Appendf(nil, `{"cls_token": %q, "sep_token": %q}`, bert.CLS, bert.SEP)},
		file{bert.GraphFile, build(config, weights)},
	)
}

type file struct {
	name string
	data []byte
}

func write(ctx context.Context, dir string, files ...file) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return fmt.Errorf("create the model's folder: %w", err)
	}
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := os.WriteFile(path, f.data, 0o644); err != nil {
			_ = os.Remove(path)
			return fmt.Errorf("save the model: %w", err)
		}
	}
	return nil
}
