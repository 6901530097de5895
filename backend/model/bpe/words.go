package bpe

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// wordLength measures the first of the pieces that no token crosses. It is GPT-2's
// pattern, whose look-ahead Go's regexp lacks:
//
//	's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
func wordLength(text string) int {
	for _, ending := range []string{"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"} {
		if strings.HasPrefix(text, ending) {
			return len(ending)
		}
	}
	for _, class := range []func(rune) bool{unicode.IsLetter, unicode.IsNumber, isOther} {
		word := strings.TrimPrefix(text, " ")
		if rest := strings.TrimLeftFunc(word, class); len(rest) < len(word) {
			return len(text) - len(rest)
		}
	}
	length := len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
	if _, last := utf8.DecodeLastRuneInString(text[:length]); last < length && length < len(text) {
		return length - last
	}
	return length
}

func isOther(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsSpace(r) }
