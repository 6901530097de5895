package worker

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/talk"
)

func TestTheGuessFollowsTheLongestMatch(t *testing.T) {
	source := []Token{1, 2, 3, 4, 9, 2, 5, 6}
	guess := guesser{caution: 1, most: 3}.guess

	assert.Equal(t, []Token{3}, guess(source, []Token{7, 1, 2}, 3))
	assert.Equal(t, []Token{9, 2}, guess(source, []Token{1, 2, 3, 4}, 2))
	assert.Empty(t, guess(source, []Token{7, 2}, 3), "one token is too little to go on")
	assert.Empty(t, guess(source, []Token{8}, 3))
	assert.Equal(t, []Token{5}, guesser{most: 7}.guess(source, []Token{7, 2}, 3), "unless a guess is cheap")
}

func TestGuessingSavesStepsAndChangesNoWord(t *testing.T) {
	model := loadSmol(t)
	prompt := talk.Prompt{Text: "Repeat this sentence exactly: Mira hid the brass key under the blue teapot on the kitchen shelf.", MaxTokens: 24}
	guessing, err := model.generate(t.Context(), prompt, ignore)
	require.NoError(t, err)
	model.guesser = guesser{}
	plain, err := model.generate(t.Context(), prompt, ignore)
	require.NoError(t, err)

	assert.Equal(t, plain.Text, guessing.Text)
	assert.Greater(t, guessing.GuessedTokens, 5)
	assert.Zero(t, plain.GuessedTokens)
}
