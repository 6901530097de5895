//go:build reference

// These tests need a python3 with torch and transformers, so CI leaves them out.
//
// Record testdata again:
//
//	go test -tags reference ./backend/model/convert/gguf -run TestRecordTinyModels
//	python3 build/reference/chat_reference.py SMOLLM2_360M_FOLDER backend/model/convert/gguf/testdata/smollm2-360m.json
//
// Measure any checkpoint:
//
//	go test -tags reference ./backend/model/convert/gguf -v -run TestCheckpoint -checkpoint ABSOLUTE_FOLDER

package gguf_test

import (
	"flag"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
)

var checkpointDir = flag.String("checkpoint", "", "a Hugging Face model folder to compare with transformers")

func runTransformers(t *testing.T, dir, output string) record {
	t.Helper()
	script := filepath.Join(testenv.Root(), "build", "reference", "chat_reference.py")
	log, err := exec.CommandContext(t.Context(), "python3", script, dir, output).CombinedOutput()
	require.NoError(t, err, "%s", log)
	return readRecord(t, output)
}

func TestRecordTinyModels(t *testing.T) {
	for name, write := range tinyModels() {
		runTransformers(t, write(t), filepath.Join("testdata", name+".json"))
	}
}

func TestCheckpointBehavesAsInTransformers(t *testing.T) {
	require.NotEmpty(t, *checkpointDir, "name a folder with -checkpoint")
	want := runTransformers(t, *checkpointDir, filepath.Join(t.TempDir(), "record.json"))
	f16 := convert(t, *checkpointDir)
	t.Run("F16", func(t *testing.T) {
		model := load(t, f16)
		want.assertSameIDs(t, model)
		assert.Greater(t, want.agreement(t, model), 0.97)
	})
	t.Run("INT8", func(t *testing.T) {
		assert.Greater(t, want.agreement(t, load(t, quantize(t, f16, 8))), 0.85)
	})
}
