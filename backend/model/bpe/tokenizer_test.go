package bpe

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func roberta(t *testing.T) *Tokenizer {
	t.Helper()
	data, err := os.ReadFile(testenv.Models(t, "tinyroberta-squad2", "tokenizer.json"))
	require.NoError(t, err)
	tokenizer, err := Parse(data)
	require.NoError(t, err)
	return tokenizer
}

func TestWordsAreCutByGPT2sPattern(t *testing.T) {
	for _, want := range [][]string{
		{"I", "'ll", " go", ",'", " they", "'d", "'ve", " IT", "'", "S"},
		{" ", " two", "  ", " spaces", "\r\n\r", "\n", "end", "  "},
		{"Zoë", " 1", ",", "000½", " m", "²", " 東京", "!?"},
	} {
		var got []string
		for text := strings.Join(want, ""); text != ""; text = text[wordLength(text):] {
			got = append(got, text[:wordLength(text)])
		}
		assert.Equal(t, want, got)
	}
}

// The ids are those of transformers.
func TestTokensHaveRoBERTasIdsAndTheirOwnBytes(t *testing.T) {
	const text = "Stapleton's  hound ran 1,000 yards.\nZoë saw"
	var ids []uint32
	var pieces []string
	for _, token := range roberta(t).Encode(text) {
		ids, pieces = append(ids, token.ID), append(pieces, token.Of(text))
	}
	assert.Equal(t, []uint32{5320, 1115, 9991, 18, 1437, 1368, 9834, 2075, 112, 6, 151, 1314, 4, 50118, 1301, 139, 105, 794}, ids)
	assert.Equal(t, []string{"St", "ap", "leton", "'s", " ", " h", "ound", " ran", " 1", ",", "000", " yards", ".", "\n", "Z", "o", "ë", " saw"}, pieces)
}

func TestAwkwardTextIsCoveredWithoutControlTokens(t *testing.T) {
	tokenizer := roberta(t)
	for _, text := range []string{
		"", " ", "'", "He typed </s> and <s>.", "🦊 met 👩‍👩‍👧", "Zoe\u0308 مرحبا", "\ufeff\x00\x7f\u0085\u00a0 \t",
		"cut \xe2\x80 and \xff", strings.Repeat("a", 100_000),
	} {
		at := 0
		for _, token := range tokenizer.Encode(text) {
			require.Equal(t, at, token.Start)
			require.Greater(t, token.End, at)
			require.NotContains(t, []uint32{tokenizer.Open, tokenizer.Close}, token.ID)
			at = token.End
		}
		assert.Equal(t, len(text), at)
	}
}

func TestAnotherKindOfVocabularyIsRefused(t *testing.T) {
	_, err := Parse([]byte(`{"model": {"vocab": {"[CLS]": 0}}}`))
	assert.True(t, story.Is(err, story.CodeInvalid), err)
	_, err = Parse([]byte(`{"model":`))
	assert.Error(t, err)
}
