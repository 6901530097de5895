package encoder

import (
	"math"
	"strings"

	"github.com/clipperhouse/uax29/v2/words"

	"storyshelf/backend/model/bpe"
	"storyshelf/backend/story"
)

// maxPickTokens is the longest answer.
const maxPickTokens = 40

// edges are a token's logits for starting an answer, and for ending it.
type edges struct{ start, end float32 }

// bestPick weighs every run of the text's tokens against no answer.
func bestPick(text string, tokens []bpe.Token, logits []edges, none edges) story.Pick {
	best := story.Pick{Margin: math.Inf(-1)}
	for first := range tokens {
		for last := first; last < min(first+maxPickTokens, len(tokens)); last++ {
			span := story.Span{Start: tokens[first].Start, End: tokens[last].End}
			margin := float64(logits[first].start + logits[last].end - none.start - none.end)
			if margin > best.Margin && span.Of(text) != " " {
				best = story.Pick{Span: span, Margin: margin}
			}
		}
	}
	return best
}

// wholeWords widens a span to the words that it touches, and leaves out spaces at its ends.
func wholeWords(text string, span story.Span) story.Span {
	span = trimmed(text, span)
	for word := words.FromString(text); word.Next() && word.Start() < span.End; {
		if word.End() > span.Start {
			span = story.Span{Start: min(span.Start, word.Start()), End: max(span.End, word.End())}
		}
	}
	return trimmed(text, span) // a space and a combining mark make one word
}

func trimmed(text string, span story.Span) story.Span {
	span.Start = span.End - len(strings.TrimLeft(span.Of(text), " "))
	span.End = span.Start + len(strings.TrimRight(span.Of(text), " "))
	return span
}
