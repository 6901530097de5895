package onnx_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/options"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/convert/onnx"
	"storyshelf/backend/story"
)

// Random-weight checkpoints, written by build/reference/encoder_record.py.
const (
	embedder   = "testdata/embedder"
	classifier = "testdata/classifier"
)

func read(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	return data
}

func convert(t *testing.T, checkpoint string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "model")
	require.NoError(t, onnx.Convert(t.Context(), checkpoint, dir, story.PoolMean))
	return dir
}

func TestHugotGetsTheOutputsOfTransformersFromAPaddedBatch(t *testing.T) {
	t.Setenv("ORT_DISABLE_TELEMETRY", "1")
	session, err := hugot.NewORTSession(options.WithOnnxLibraryPath(testenv.Native(t)))
	require.NoError(t, err)
	defer func() { assert.NoError(t, session.Destroy()) }()

	for _, checkpoint := range []string{embedder, classifier} {
		var expected []struct {
			Text   string
			Values []float32
		}
		require.NoError(t, json.Unmarshal(read(t, checkpoint, "expected.json"), &expected))

		// This pipeline averages token vectors, and passes logits through.
		pipeline, err := hugot.NewPipeline(session, hugot.FeatureExtractionConfig{Name: checkpoint, ModelPath: convert(t, checkpoint)})
		require.NoError(t, err)
		assert.Equal(t, bert.SEP, pipeline.Model.SeparatorToken, "hugot's cross-encoder needs it")
		output, err := pipeline.RunPipeline([]string{expected[0].Text, expected[1].Text})
		require.NoError(t, err)
		for i, want := range expected {
			require.Len(t, output.Embeddings[i], len(want.Values))
			assert.InDeltaSlice(t, want.Values, output.Embeddings[i], 0.03, "%s: %q", checkpoint, want.Text)
		}
	}
}

func TestTheSameCheckpointGivesTheSameBytes(t *testing.T) {
	first, second := convert(t, classifier), convert(t, classifier)
	assert.Equal(t, read(t, first, bert.GraphFile), read(t, second, bert.GraphFile))
}

func TestTheFolderAndItsFilesArePrivate(t *testing.T) {
	dir := convert(t, embedder)
	for name, want := range map[string]os.FileMode{".": 0o700, bert.GraphFile: 0o600, bert.ConfigFile: 0o600} {
		info, err := os.Stat(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode().Perm(), name)
	}
}

func TestUnusableCheckpointsAreRefusedBeforeWriting(t *testing.T) {
	for name, c := range map[string]struct{ file, old, replacement, want string }{
		"another architecture": {bert.ConfigFile, `"BertModel"`, `"MPNetModel"`, `architecture, "MPNetModel", is not supported`},
		"another activation":   {bert.ConfigFile, `"gelu"`, `"relu"`, `activation, "relu", is not supported`},
		"no heads":             {bert.ConfigFile, `"num_attention_heads": 2`, `"num_attention_heads": 0`, "do not fit together"},
		"wrong size":           {bert.ConfigFile, `"intermediate_size": 24`, `"intermediate_size": 32`, "has shape [24 16]"},
		"missing layer":        {bert.ConfigFile, `"num_hidden_layers": 2`, `"num_hidden_layers": 3`, "encoder.layer.2"},
		"another tokenizer":    {bert.TokenizerFile, `"BertNormalizer"`, `"NFC"`, `"NFC", is not supported`},
		"damaged tokenizer":    {bert.TokenizerFile, `}`, ``, "cut off or damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			source, dst := t.TempDir(), filepath.Join(t.TempDir(), "model")
			require.NoError(t, os.CopyFS(source, os.DirFS(embedder)))
			edited := bytes.Replace(read(t, source, c.file), []byte(c.old), []byte(c.replacement), 1)
			require.NoError(t, os.WriteFile(filepath.Join(source, c.file), edited, 0o600))

			var explained *story.Error
			require.ErrorAs(t, onnx.Convert(t.Context(), source, dst, story.PoolMean), &explained)
			assert.Contains(t, explained.Message, c.want)
			assert.NoDirExists(t, dst)
		})
	}
}

func TestACancelledConversionWritesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	dst := filepath.Join(t.TempDir(), "model")
	require.ErrorIs(t, onnx.Convert(ctx, embedder, dst, story.PoolMean), context.Canceled)
	assert.NoDirExists(t, dst)
}
