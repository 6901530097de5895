package worker

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func TestAModelThatOpensAThoughtByItselfIsGivenAnEmptyOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tiny.gguf")
	require.NoError(t, gguf.Convert(t.Context(), tinymodel.SmolLM3(t), path, nil))
	model := load(t, path)
	model.template = "{{ messages[0].content }}"
	const text = "us" // which these random weights follow with <think>

	for range 2 { // the second time with the first's tokens in the cache
		completion, err := model.generate(t.Context(), talk.Prompt{Text: text, MaxTokens: 1}, func(story.Update) {})
		require.NoError(t, err)
		assert.NotContains(t, completion.Text, "<think>")
		assert.Equal(t, text+"<think>\n\n</think>\n\n", model.spellOut(slices.Concat(model.cached...)))
	}

	filling := talk.Prompt{Text: text, MaxTokens: model.contextSize - len(model.Tokenize(text))}
	_, err := model.encode(filling)
	assert.True(t, story.Is(err, story.CodeInvalid), "an answer that leaves no room for the thought: %v", err)
}
