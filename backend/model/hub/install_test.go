package hub

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func TestACheckpointIsConvertedAndQuantized(t *testing.T) {
	newFixture(t, "smollm2-360m:int8").mustInstall("gguf", "int8")
	newFixture(t, "smollm2-360m:int4").mustInstall("gguf", "int4")
}

func TestAnEncoderIsAFolderThatNeedsAllItsFiles(t *testing.T) {
	f := newFixture(t, models.Embedder)
	require.NoError(t, f.install())
	assert.True(t, f.store.Installed(f.model))

	tokenizer := filepath.Join(f.store.dir, "e5-small-v2", "tokenizer.json")
	require.NoError(t, os.Remove(tokenizer))
	assert.False(t, f.store.Installed(f.model))
	require.NoError(t, f.install())
	assert.FileExists(t, tokenizer)
	assert.NoDirExists(t, f.path()+".partial")
}

func TestAnIntactModelNeedsNoNetwork(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.mustInstall()
	f.mustInstall()
	assert.Len(t, f.hub.Requests(), 1)
}

func TestDamageIsFoundAndMended(t *testing.T) {
	for name, test := range map[string]struct {
		damage     func(path string) error
		looksWhole bool
	}{
		"deleted":   {damage: os.Remove},
		"cut off":   {damage: func(path string) error { return os.Truncate(path, fileBytes-1) }},
		"no record": {damage: func(path string) error { return os.Truncate(recordPath(path), 0) }},
		"zeroed":    {damage: func(path string) error { return os.WriteFile(path, make([]byte, fileBytes), 0o644) }, looksWhole: true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, models.DefaultChat)
			f.mustInstall()
			require.NoError(t, test.damage(f.path()))

			assert.Equal(t, test.looksWhole, f.store.Installed(f.model))
			err := f.store.Verify(t.Context(), f.model)
			require.True(t, story.Is(err, story.CodeModelMissing), "got %v", err)
			assert.Contains(t, err.Error(), "storyshelf setup --model qwen2.5-1.5b:int8")
			f.mustInstall()
		})
	}
}

func TestCancelingAVerificationDoesNotCondemnTheModel(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.mustInstall()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := f.store.Install(ctx, f.model, func(story.Progress) { cancel() })
	assert.True(t, story.Is(err, story.CodeCanceled), "got %v", err)
	assert.True(t, f.store.Installed(f.model))
}

func TestTooLittleSpaceIsSaidBeforeDownloading(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.model.Files[0].Bytes = 900e15
	assert.Contains(t, f.mustFail(story.CodeDiskFull), "needs 900 PB")
	assert.Empty(t, f.hub.Requests())
}

func TestADiskThatFillsDuringConversionCostsNoDownload(t *testing.T) {
	f := newFixture(t, models.FallbackChat)
	f.store.converters.Quantize = func(context.Context, string, string, int) error {
		return fmt.Errorf("writing: %w", syscall.ENOSPC)
	}
	f.mustFail(story.CodeDiskFull)
	assert.NoDirExists(t, workspace(f.path()+".partial").scratch())

	f.store.converters = copyingPreparers()
	f.mustInstall("gguf", "int8")
	assert.Len(t, f.hub.Requests(), len(f.model.Files))
}

func TestProgressCountsBytesOverTheWholeModel(t *testing.T) {
	f := newFixture(t, models.FallbackChat)
	f.hub.Fail(hubtest.Fault{DropAfter: 10_000})
	var steps []story.Step
	var downloaded []int64
	require.NoError(t, f.store.Install(t.Context(), f.model, func(p story.Progress) {
		assert.Equal(t, f.model.ID, p.Subject)
		steps = append(steps, p.Step)
		if p.Step == story.StepDownload {
			assert.Equal(t, f.model.DownloadBytes(), p.Total)
			downloaded = append(downloaded, p.Done)
		}
	}))
	assert.Equal(t, []story.Step{story.StepDownload, story.StepConvert, story.StepQuantize}, slices.Compact(steps))
	assert.True(t, slices.IsSorted(downloaded))
	assert.Equal(t, f.model.DownloadBytes(), downloaded[len(downloaded)-1])
}
