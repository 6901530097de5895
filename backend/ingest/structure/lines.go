package structure

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// What may stand between two lines.
const (
	NewParagraph = "\n\n"
	LineBreak    = "\n"
	Wrap         = " "
)

// The margins that editors and typists wrap at, in characters.
const (
	NarrowestMargin = 55
	WidestMargin    = 120
)

// StartsLower reports whether a text begins with a small letter.
func StartsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// EndsSentence reports whether a line stops where a sentence does.
func EndsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return strings.ContainsRune(`.!?…"'”’`, last)
}

// Width counts a line's characters.
func Width(line string) int { return utf8.RuneCountInString(line) }
