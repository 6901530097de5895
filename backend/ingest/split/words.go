package split

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Paragraph is what stands between two paragraphs, and the Pause of a word that begins one.
const Paragraph = "\n\n"

const apostrophes = "'’‘ʼ"

// respelling evens out what terms.Unaccented leaves, and what is typed in more than one way.
var respelling = strings.NewReplacer(
	"’", "'", "‘", "'", "ʼ", "'", "æ", "ae", "œ", "oe", "ß", "ss", "ø", "o", "ł", "l", "ς", "σ", "…", "...", "--", "—", "–", "—",
)

// Word is one word of a text. An apostrophe within it is part of it, so "won't" does not hold "won".
type Word struct {
	story.Span
	// Key is the same for every letter case, accent and kind of apostrophe.
	Key string
	// Pause is the punctuation since the word before. Spaces, line wraps, hyphens, quotation
	// marks and the full stop of "Mr." make none.
	Pause string
}

// Words yields the words of a text in order.
func Words(text string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		var last Word
		for at := 0; at < len(text); {
			r, size := utf8.DecodeRuneInString(text[at:])
			if !inWord(r) {
				at += size
				continue
			}
			word := Word{Span: story.Span{Start: at, End: at + wordLen(text[at:])}, Pause: pause(last.Key, text[last.End:at])}
			if word.Key = key(word.Of(text)); !yield(word) {
				return
			}
			last, at = word, word.End
		}
	}
}

// wordLen measures the word that text begins with. Chinese and Japanese have no spaces, so each character is one.
func wordLen(text string) int {
	end := 0
	for at, r := range text {
		switch {
		case r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			if end == 0 {
				return utf8.RuneLen(r)
			}
			return end
		case inWord(r):
			end = at + utf8.RuneLen(r)
		case at > end || !strings.ContainsRune(apostrophes, r):
			return end
		}
	}
	return end
}

func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	}
	return terms.InWord(r) && !strings.ContainsRune(apostrophes, r)
}

func key(word string) string {
	for i := range len(word) {
		if word[i] >= utf8.RuneSelf {
			return respelling.Replace(terms.Unaccented(word))
		}
	}
	return strings.ToLower(word)
}

func pause(before, gap string) string {
	const longestAbbreviation = len("mlle")
	switch {
	case gap == " ":
		return ""
	case gap == ", ":
		return ","
	case strings.Contains(gap, Paragraph):
		return Paragraph
	case strings.HasPrefix(gap, ".") && len(before) <= longestAbbreviation && Abbreviates(terms.Capitalised(before)+"."):
		gap = gap[1:]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`-‐‑_*'"“”„«»`, r) {
			return -1
		}
		return r
	}, respelling.Replace(gap))
}
