package encoder

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/model/bpe"
	"storyshelf/backend/story"
)

// pickAmong makes a token of each piece.
func pickAmong(pieces []string, logits []edges) (words string, margin float64) {
	text, at := strings.Join(pieces, ""), 0
	var tokens []bpe.Token
	for _, piece := range pieces {
		tokens = append(tokens, bpe.Token{Span: story.Span{Start: at, End: at + len(piece)}})
		at += len(piece)
	}
	pick := bestPick(text, tokens, logits, edges{1, 2})
	return pick.Of(text), pick.Margin
}

func spanOf(text, part string) story.Span {
	at := strings.Index(text, part)
	return story.Span{Start: at, End: at + len(part)}
}

func TestAPickEndsAfterItStartsAndIsWeighedAgainstNoAnswer(t *testing.T) {
	words, margin := pickAmong([]string{"In", " the", " jar", "."}, []edges{{-5, 9}, {6, 0}, {0, 4}, {0, 0}})
	assert.Equal(t, " the jar", words)
	assert.InDelta(t, 7, margin, 0)
}

func TestAPickIsNeverALoneSpaceNorTooLong(t *testing.T) {
	words, _ := pickAmong([]string{" ", "é"}, []edges{{9, 9}, {0, 0}})
	assert.Equal(t, " é", words)

	logits := make([]edges, maxPickTokens+1)
	logits[0].start, logits[maxPickTokens-1].end, logits[maxPickTokens].end = 9, 1, 5
	words, _ = pickAmong(slices.Repeat([]string{"a"}, len(logits)), logits)
	assert.Len(t, words, maxPickTokens)
}

func TestAPickIsWidenedToWholeWords(t *testing.T) {
	const text = "Then Zoë met Stapleton's hound, in 東."
	for part, want := range map[string]string{
		" Zo": "Zoë", "\xab met ": "Zoë met", "pleton": "Stapleton's", " hound,": "hound,", "\x9d": "東",
	} {
		assert.Equal(t, want, wholeWords(text, spanOf(text, part)).Of(text))
	}
}

func TestPlainTextMapsBackToTheOriginal(t *testing.T) {
	const original = "\n “It’s\r\n\r\n  Zoë\u00a0\xff,” he said \n"
	p := newPlain(original)
	assert.Equal(t, "\"It's Zoë \uFFFD,\" he said", p.text)
	for part, want := range map[string]string{
		`"It's`: "“It’s", "s Zoë": "s\r\n\r\n  Zoë", "\uFFFD,\"": "\xff,”", "said": "said",
	} {
		assert.Equal(t, want, p.original(spanOf(p.text, part)).Of(original))
	}
	assert.Empty(t, newPlain(" \t\n").text)
}
