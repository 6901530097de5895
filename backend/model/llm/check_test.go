package llm_test

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAModelThatTalksNonsenseIsRefusedEachTime(t *testing.T) {
	options := tiny(t)
	options.CheckDir = t.TempDir()
	client := open(t, options)

	requireExplained(t, client.Warm(t.Context(), nil), story.CodeNonsense, "model_check off")
	completion, err := client.Generate(t.Context(), keyQuestion(), nil)
	requireExplained(t, err, story.CodeNonsense, "Choose another")
	assert.Empty(t, completion.Text)
}

func TestAPassHoldsOnlyForTheSameFileAndKernel(t *testing.T) {
	options := smol(t)
	options.CheckDir = t.TempDir()
	require.NoError(t, open(t, options).Warm(t.Context(), nil))

	// A nonsense model of the same size and time is taken for it, which shows that nothing is asked again.
	sound, err := os.Stat(options.ModelPath)
	require.NoError(t, err)
	options.ModelPath = tiny(t).ModelPath
	require.NoError(t, os.Truncate(options.ModelPath, sound.Size()))
	require.NoError(t, os.Chtimes(options.ModelPath, time.Time{}, sound.ModTime()))
	client := open(t, options)
	require.NoError(t, client.Warm(t.Context(), nil))
	assert.True(t, story.Is(client.Check(t.Context()), story.CodeNonsense), "unless that is asked for")

	engine, err := client.Engine(t.Context())
	require.NoError(t, err)
	if stock := options; engine.Kernel != string(story.KernelStock) {
		stock.Kernel = story.KernelStock
		assert.True(t, story.Is(open(t, stock).Warm(t.Context(), nil), story.CodeNonsense))
	}
	require.NoError(t, os.Chtimes(options.ModelPath, time.Time{}, time.Now()))
	assert.True(t, story.Is(client.Warm(t.Context(), nil), story.CodeNonsense))
}
