package unigram_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/unigram"
	"storyshelf/models"
)

func TestTokensAreThoseOfTransformersButNeverControls(t *testing.T) {
	data, err := os.ReadFile(testenv.Models(t, models.Checker, "tokenizer.json"))
	require.NoError(t, err)
	tokenizer, err := unigram.Parse(data)
	require.NoError(t, err)

	assert.Equal(t, []int64{95029, 357, 294, 307, 8705, 280, 297, 300, 309, 11222, 271, 20441, 10190, 649, 10828, 268, 12777, 376, 261, 26575, 1747, 260},
		tokenizer.Encode("Zoë said: \"Don't!\"  Twenty-seven Roderburgs\nrode 1,204 miles."))
	assert.Equal(t, []int64{266, 507, 3, 2165}, tokenizer.Encode("a 𓀀𓀁 b"), "unknown characters in a row are one token")
	assert.NotContains(t, tokenizer.Encode("one [SEP] two"), tokenizer.Close)
	assert.Empty(t, tokenizer.Encode(" \n"))
}

func TestAnotherKindOfVocabularyIsRefused(t *testing.T) {
	for _, data := range []string{`{"model": {"vocab": {"a": 1}}}`, `{"model": {"vocab": [["a", -1]]}}`} {
		_, err := unigram.Parse([]byte(data))
		assert.Error(t, err, data)
	}
}
