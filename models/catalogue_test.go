package models_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
	"storyshelf/models"
)

func TestFindForgivesCaseAndAMissingPrecision(t *testing.T) {
	for given, want := range map[string]string{
		"Qwen2.5-1.5B":          models.DefaultChat,
		"smollm2-1.7b:INT8":     models.FallbackChat,
		"smollm2-360m:int4":     "smollm2-360m:int4",
		"E5-small-v2":           models.Embedder,
		"ms-marco-MiniLM-L6-v2": models.Reranker,
	} {
		m, err := models.Find(given)
		require.NoError(t, err)
		assert.Equal(t, want, m.ID)
	}
}

func TestAnUnknownModelListsTheChoices(t *testing.T) {
	for _, id := range []string{"", "qwen2.5-2.5b", "qwen2.5-1.5b:int2", "e5-small-v2:int8"} {
		_, err := models.Find(id)
		require.True(t, story.Is(err, story.CodeUnknown), "%q gave %v", id, err)
		assert.Contains(t, err.Error(), "qwen2.5-1.5b, qwen2.5-3b, smollm2-135m")
	}
}

func TestPrecisionPicksTheReadyMadeFile(t *testing.T) {
	for id, file := range map[string]string{
		models.DefaultChat:  "qwen2.5-1.5b-instruct-q8_0.gguf",
		"qwen2.5-1.5b:int4": "qwen2.5-1.5b-instruct-q4_k_m.gguf",
	} {
		m, err := models.Find(id)
		require.NoError(t, err)
		assert.True(t, m.IsChat() && m.ReadyMade)
		require.Len(t, m.Files, 1)
		assert.Equal(t, file, m.Files[0].Name)
	}
}

func TestTheEmbedderCarriesItsPrefixes(t *testing.T) {
	m, err := models.Find(models.Embedder)
	require.NoError(t, err)
	assert.False(t, m.IsChat())
	assert.Equal(t, "query: ", m.QueryPrefix)
	assert.Equal(t, "passage: ", m.PassagePrefix)
}

func TestEveryModelIsDescribedAndPinned(t *testing.T) {
	for _, m := range models.All() {
		assert.NotContains(t, []string{m.Name, m.Purpose, m.Licence, m.Repository}, "", m.ID)
		assert.Regexp(t, `^[0-9a-f]{40}$`, m.Revision, m.ID)
		assert.NotEmpty(t, m.Files, m.ID)
		for _, file := range m.Files {
			assert.Positive(t, file.Bytes, m.ID)
			assert.Regexp(t, `^[0-9a-f]{64}$`, file.SHA256, m.ID)
		}
	}
}
