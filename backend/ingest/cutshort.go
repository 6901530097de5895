package ingest

import (
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// looksCutShort reports whether the text has lost its ending as a half-written file
// does: it stops somewhere inside the earlier text, or has come to stop in the middle of a sentence.
func (a arrival) looksCutShort(earlier story.Document) bool {
	if strings.Contains(a.Text, ending(earlier.Text)) {
		return false
	}
	return strings.Contains(earlier.Text, ending(a.Text)) || len(a.Text) < len(earlier.Text) && breaksOff(a.Text) && !breaksOff(earlier.Text)
}

func ending(text string) string {
	const length = 80 // bytes: enough to stand only once in a story
	return text[max(0, len(text)-length):]
}

// breaksOff reports whether more follows the last sentence or line than a close such as THE END.
func breaksOff(text string) bool {
	const closingWords = 4
	end := strings.LastIndexFunc(text, func(r rune) bool {
		return r == '\n' || unicode.In(r, unicode.Sentence_Terminal, unicode.Quotation_Mark)
	})
	return len(terms.Words(text[end+1:])) > closingWords
}
