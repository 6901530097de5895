package layout

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// label matches a line that only numbers a chapter, such as "Chapter One" or "XII."
var label = regexp.MustCompile(`^(?:(?i:chapter|part|book) [\pL\d-]+|\d{1,3}|[IVXLC]+)[.:]?$`)

func endsSentence(text string) bool {
	return strings.ContainsRune(`.!?…:"'”’»。！？」`, lastRune(text))
}

// runsOn reports whether the words alone show that next goes on with line's sentence.
func runsOn(line, next string) bool {
	return !endsSentence(line) && (unicode.IsLower(firstRune(next)) || isUnspaced(firstRune(next)))
}

// isUnspaced is true of the scripts that put no space between words.
func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) || strings.ContainsRune("。、，！？「」ー", r))
}

// fold reduces a text to its letters and digits, in lower case.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}
