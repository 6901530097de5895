// Package onnx turns a BERT, RoBERTa or DeBERTa checkpoint into a folder for ONNX Runtime, with
// INT8 weights that have one scale for each output channel.
package onnx

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/story"
)

// Convert writes the model in checkpointDir to dstDir, which it creates. The
// same checkpoint always gives the same bytes. The graph is written last, and
// no file that fails is left behind.
func Convert(ctx context.Context, checkpointDir, dstDir string, pooling story.Pooling) error {
	model, err := bert.Read(ctx, checkpointDir)
	if err != nil {
		return err
	}
	// Not a copy: hugot rejects the nulls that transformers 5 writes for unused settings.
	configJSON, err := json.Marshal(model.Config)
	if err != nil {
		return fmt.Errorf("encode %s: %w", bert.ConfigFile, err)
	}
	files := []file{{bert.ConfigFile, configJSON}, {bert.TokenizerFile, model.TokenizerJSON}}
	if model.Tokenizer != nil { // hugot runs it
		files = append(files, file{"special_tokens_map.json", fmt.Appendf(nil, `{"cls_token": %q, "sep_token": %q}`, bert.CLS, bert.SEP)})
	}
	return write(ctx, dstDir, append(files, file{bert.GraphFile, Graph(model, pooling)})...)
}

type file struct {
	name string
	data []byte
}

func write(ctx context.Context, dir string, files ...file) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("create the model's folder: %w", err)
	}
	for _, f := range files {
		path := filepath.Join(dir, f.name)
		if err := os.WriteFile(path, f.data, 0o600); err != nil {
			_ = os.Remove(path)
			return fmt.Errorf("save the model: %w", err)
		}
	}
	return nil
}
