package encoder_test

import (
	"context"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/story"
)

func reader(t *testing.T) *encoder.Reader {
	t.Helper()
	r, err := open(t).Reader(testenv.Models(t, "tinyroberta-squad2"))
	require.NoError(t, err)
	return r
}

func read(t *testing.T, r *encoder.Reader, question string, passages ...string) []story.Pick {
	t.Helper()
	picks, err := r.Read(t.Context(), question, passages)
	require.NoError(t, err)
	require.Len(t, picks, len(passages))
	return picks
}

// The words and margins are those of transformers, as `pick` in build/reference/reader_compare.py finds them.
func TestPicksMatchTransformers(t *testing.T) {
	r := reader(t)
	for _, want := range []struct {
		question, words string
		margin          float64
	}{
		{"Who kept the lighthouse?", "Mara", 13.8},
		{"How long did she keep it?", "forty years", 14.6},
		{"where was the boat", "somewhere beyond the reef", 12.2},
		{"What was the dog called?", "", -24.4},
	} {
		pick := read(t, r, want.question, passage)[0]
		assert.InDelta(t, want.margin, pick.Margin, 1, want.question)
		if want.margin > 0 {
			assert.Equal(t, want.words, pick.Of(passage))
		}
	}
}

func TestPicksAreBytesOfEachPassageInOrder(t *testing.T) {
	const curly = "\r\n  “It’s 🦊 weather,” they said.\r\n\r\nThe goat was called Zoë\r\nMüller, and it ate </s> hats."
	picks := read(t, reader(t), "What was the goat called?", passage, curly, " \n")

	assert.Negative(t, picks[0].Margin)
	assert.Equal(t, "Zoë\r\nMüller", picks[1].Of(curly))
	assert.Positive(t, picks[1].Margin)
	assert.Zero(t, picks[2].Span)
	assert.Less(t, picks[2].Margin, picks[0].Margin)
}

func TestALongPassageIsReadToItsEnd(t *testing.T) {
	long := strings.Repeat(passage+" ", 10) + "The goat was called Turnip."
	assert.Equal(t, "Turnip", read(t, reader(t), "What was the goat called?", long)[0].Of(long))
}

func TestAnyQuestionGetsWholeCharacters(t *testing.T) {
	r := reader(t)
	for _, question := range []string{"", strings.Repeat("why ", 2000)} {
		for _, text := range []string{"🦊", "東京 \u0308", "."} {
			words := read(t, r, question, text)[0].Of(text)
			assert.True(t, words != "" && utf8.ValidString(words), "%q of %q", words, text)
		}
	}
}

func TestReadingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := reader(t).Read(ctx, "Who?", []string{passage})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAnotherKindOfModelIsNoReader(t *testing.T) {
	_, err := open(t).Reader(testenv.Models(t, "e5-small-v2"))
	assert.True(t, story.Is(err, story.CodeModelMissing), err)
}
