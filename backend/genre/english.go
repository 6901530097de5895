package genre

import (
	"regexp"

	"storyshelf/backend/terms"
)

const (
	// English prose is about half stop words, and a blurb a third.
	minStopWordShare = 0.2
	// Dutch and German can reach that with “was”, “in” and “so”. They lack the
	// markers, which are a fifth of English prose, though a line or two may have none.
	minMarkerShare = 0.05
	markedWords    = 40
)

var marker = regexp.MustCompile(`(?i)\b(?:the|and|that|it|you|with|his|she|they|have|this|but|from|what|were|there|their|when|who|to)\b`)

func isEnglish(text string) bool {
	words := float64(len(terms.Words(text)))
	stopWords, markers := words-float64(len(terms.ContentWords(text))), float64(len(marker.FindAllStringIndex(text, -1)))
	return words > 0 && stopWords >= minStopWordShare*words && (words < markedWords || markers >= minMarkerShare*words)
}
