package bert_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/bert"
)

func e5Tokenizer(tb testing.TB) *bert.Tokenizer {
	tb.Helper()
	data, err := os.ReadFile(testenv.Models(tb, "e5-small-v2", bert.TokenizerFile))
	require.NoError(tb, err)
	tokenizer, err := bert.ParseTokenizer(data)
	require.NoError(tb, err)
	return tokenizer
}

func ids(tokens []bert.Token) []uint32 {
	ids := []uint32{}
	for _, token := range tokens {
		ids = append(ids, token.ID)
	}
	return ids
}

// build/reference/encoder_record.py writes the test data.
func TestTokenIDsArePythons(t *testing.T) {
	data, err := os.ReadFile("testdata/tokens.json")
	require.NoError(t, err)
	var cases []struct {
		Text string
		IDs  []uint32
	}
	require.NoError(t, json.Unmarshal(data, &cases))
	require.NotEmpty(t, cases)

	tokenizer := e5Tokenizer(t)
	for _, c := range cases {
		assert.Equal(t, c.IDs, ids(tokenizer.Encode(c.Text)), "%q", c.Text)
	}
}

func TestCutKeepsTheWholeWordsThatFit(t *testing.T) {
	tokenizer := e5Tokenizer(t)
	const text = "The fox, unbelievably, ran"
	require.Greater(t, len(tokenizer.Encode("unbelievably")), 2)

	kept, count := tokenizer.Cut(text, 5)
	assert.Equal(t, "The fox, ", kept)
	assert.Equal(t, 3, count)
	kept, _ = tokenizer.Cut(text, len(tokenizer.Encode(text)))
	assert.Equal(t, text, kept)
}

func TestCutTextHasTheFirstTokensOfTheWhole(t *testing.T) {
	tokenizer := e5Tokenizer(t)
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes"))
		limit := rapid.IntRange(0, 12).Draw(t, "limit")
		kept, count := tokenizer.Cut(text, limit)
		require.LessOrEqual(t, count, limit)
		require.Equal(t, ids(tokenizer.Encode(text))[:count], ids(tokenizer.Encode(kept)))
	})
}

func TestTheNormaliserFollowsItsSettings(t *testing.T) {
	for settings, want := range map[string]string{
		`"lowercase": true`:                         "zoe",
		`"lowercase": false`:                        "Zoë",
		`"lowercase": true, "strip_accents": false`: "zoë",
		`"lowercase": false, "strip_accents": true`: "Zoe",
	} {
		tokenizer, err := bert.ParseTokenizer(fmt.Appendf(nil, `{"normalizer": {"type": "BertNormalizer", %s},
			"model": {"unk_token": "[UNK]", "max_input_chars_per_word": 100,
			"vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "zoe": 3, "Zoë": 4, "zoë": 5, "Zoe": 6}}}`, settings))
		require.NoError(t, err)
		assert.Equal(t, want, tokenizer.Encode("Zoë")[0].Text, settings)
	}
}

func TestOtherTokenizersAreRefused(t *testing.T) {
	_, err := bert.ParseTokenizer([]byte(`{"normalizer": {"type": "NFC"}}`))
	require.ErrorContains(t, err, `"NFC", is not supported`)
	_, err = bert.ParseTokenizer([]byte(`{"normalizer": {"type": "BertNormalizer"}, "model": {"vocab": {"<s>": 0}}}`))
	require.ErrorContains(t, err, `lacks the token "[CLS]"`)
}

func BenchmarkEncode(b *testing.B) {
	tokenizer := e5Tokenizer(b)
	text := strings.Repeat("“Mara,” said the lighthouse-keeper, “the lamp has guttered again.” ", 6)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		tokenizer.Encode(text)
	}
}
