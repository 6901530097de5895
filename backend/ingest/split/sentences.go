// Package split cuts a story's text into words, sentences, passages and sections.
package split

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/sentences"

	"storyshelf/backend/story"
)

// MaxChars is the most characters in a sentence or a passage. A character is
// at most one token, so a passage always fits the encoders' 512.
const MaxChars = 480

// abbreviation matches the end of a text whose full stop ends no sentence.
var abbreviation = regexp.MustCompile(`\b(Mr|Mrs|Ms|Dr|St|Mme|Mlle|Prof|Rev|Capt|Col|Gen|Lt|Sgt|[A-HJ-Z])\.$`)

// Abbreviates reports whether text ends in a full stop that ends no sentence, as that of "Dr." does not.
func Abbreviates(text string) bool { return abbreviation.MatchString(text) }

// Sentences returns the sentences of text, without the space around them.
// One longer than MaxChars comes in pieces.
func Sentences(text string) []story.Span {
	var spans []story.Span
	for _, sentence := range UncutSentences(text) {
		spans = append(spans, pieces(text, sentence)...)
	}
	return spans
}

// UncutSentences is Sentences, with each in one piece however long it is.
func UncutSentences(text string) []story.Span {
	var whole []story.Span
	for segments := sentences.FromString(text); segments.Next(); {
		next := trim(text, story.Span{Start: segments.Start(), End: segments.End()})
		switch last := len(whole) - 1; {
		case next.Start == next.End:
		case last >= 0 && continues(text, whole[last], next):
			whole[last].End = next.End
		default:
			whole = append(whole, next)
		}
	}
	return whole
}

// WholeSentences widens a span of text to the ends of the sentences that it touches.
func WholeSentences(text string, span story.Span) story.Span {
	whole := span
	for _, sentence := range Sentences(text) {
		if sentence.Start < span.End && span.Start < sentence.End {
			whole = story.Span{Start: min(whole.Start, sentence.Start), End: max(whole.End, sentence.End)}
		}
	}
	return whole
}

// continues mends the breaks that Unicode's rules make inside a sentence: after
// "Mr.", and between a quoted question and its "she asked".
func continues(text string, last, next story.Span) bool {
	if strings.Contains(text[last.End:next.Start], "\n\n") {
		return false
	}
	const longestAbbreviation = len(" Mlle.")
	ending := text[max(last.Start, last.End-longestAbbreviation):last.End]
	first, _ := utf8.DecodeRuneInString(next.Of(text))
	return unicode.IsLower(first) || Abbreviates(ending)
}

func pieces(text string, rest story.Span) []story.Span {
	var spans []story.Span
	for rest.Start < rest.End {
		cut := rest.Start + firstPieceLen(rest.Of(text))
		spans = append(spans, trim(text, story.Span{Start: rest.Start, End: cut}))
		rest = trim(text, story.Span{Start: cut, End: rest.End})
	}
	return spans
}

// firstPieceLen finds the strongest pause in the second half of what fits.
func firstPieceLen(sentence string) int {
	fits := firstChars(sentence, MaxChars)
	if len(fits) == len(sentence) {
		return len(sentence)
	}
	for _, pause := range []string{"\n", "; ", ", ", " "} {
		if at := strings.LastIndex(fits, pause); at > len(fits)/2 {
			return at + len(pause)
		}
	}
	return len(fits)
}

func firstChars(text string, count int) string {
	for offset := range text {
		if count == 0 {
			return text[:offset]
		}
		count--
	}
	return text
}

func trim(text string, span story.Span) story.Span {
	span.Start = span.End - len(strings.TrimLeftFunc(span.Of(text), unicode.IsSpace))
	span.End = span.Start + len(strings.TrimRightFunc(span.Of(text), unicode.IsSpace))
	return span
}
