package terms

import (
	"strings"
	"unicode"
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
