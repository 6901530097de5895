package bert

import (
	"iter"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// normalizer does the work of the tokenizers library's BertNormalizer and
// BertPreTokenizer in one pass, so that a word keeps its place in the text.
type normalizer struct {
	Type         string `json:"type"`
	Clean        bool   `json:"clean_text"`
	SplitChinese bool   `json:"handle_chinese_chars"`
	StripAccents *bool  `json:"strip_accents"` // follows Lowercase when absent
	Lowercase    bool   `json:"lowercase"`
}

// words yields each word's offset in text and its normal form, in a slice that
// the next word overwrites. A punctuation mark or an ideograph is a word.
func (n normalizer) words(text string) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		var (
			word  []byte
			start int
			runes []rune
		)
		endWord := func() bool {
			more := len(word) == 0 || yield(start, word)
			word = word[:0]
			return more
		}
		for offset, original := range text {
			runes = n.appendNormal(runes[:0], original)
			for _, r := range runes {
				space := unicode.IsSpace(r)
				alone := isPunctuation(r) || n.SplitChinese && isIdeograph(original)
				if (space || alone) && !endWord() {
					return
				}
				if len(word) == 0 {
					start = offset
				}
				if !space {
					word = utf8.AppendRune(word, r)
				}
				if alone && !endWord() {
					return
				}
			}
		}
		endWord()
	}
}

// appendNormal appends what r becomes: no rune, one or several.
func (n normalizer) appendNormal(runes []rune, r rune) []rune {
	switch {
	case n.Clean && isInvisible(r):
		return runes
	case r < utf8.RuneSelf || !n.stripsAccents():
		return append(runes, n.fold(r))
	}
	for _, part := range norm.NFD.String(string(r)) {
		if !unicode.Is(unicode.Mn, part) {
			runes = append(runes, n.fold(part))
		}
	}
	return runes
}

func (n normalizer) stripsAccents() bool {
	if n.StripAccents == nil {
		return n.Lowercase
	}
	return *n.StripAccents
}

func (n normalizer) fold(r rune) rune {
	if n.Lowercase {
		return unicode.ToLower(r)
	}
	return r
}

func isInvisible(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r'
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co)
}

// isPunctuation counts ASCII symbols such as $ and +, as BERT does.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}

// isIdeograph has the tokenizers library's ranges, which are narrower than
// Unicode's Han script.
func isIdeograph(r rune) bool {
	return r >= 0x3400 && r <= 0x4DBF ||
		r >= 0x4E00 && r <= 0x9FFF ||
		r >= 0xF900 && r <= 0xFAFF ||
		r >= 0x20000 && r <= 0x2A6DF ||
		r >= 0x2A700 && r <= 0x2B81F ||
		r >= 0x2B920 && r <= 0x2CEAF ||
		r >= 0x2F800 && r <= 0x2FA1F
}
