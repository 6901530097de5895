package terms

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Printable returns text as valid UTF-8, with a space for each control character.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Tidy returns what a person typed as one Printable line.
func Tidy(typed string) string { return OneLine(Printable(typed)) }

// Unaccented returns a word in lower case and without its accents, as people type it.
func Unaccented(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(word))
}
