package pdf

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/unicode/norm"
)

// spell returns the words that text[start:end] shows.
func (p *textPage) spell(text []rune, start, end int) string {
	var out strings.Builder
	for i := start; i < end; i++ {
		switch r := text[i]; {
		case r == brokenWord || r == brokenWordChar:
			out.WriteByte('-')
		case utf16.IsSurrogate(r) && i+1 < end:
			i++
			out.WriteRune(utf16.DecodeRune(r, text[i]))
		case accents[r] != 0 && i > start && p.isOver(i, i-1):
			out.WriteRune(accents[r])
		case accents[r] != 0 && i+1 < end && p.isOver(i, i+1):
			i++
			out.WriteString(string(text[i]) + string(accents[r]))
		case unicode.Is(unicode.Co, r):
			out.WriteString(privateGlyph(p.font(i), r))
		default:
			out.WriteRune(r)
		}
	}
	return printable(norm.NFC.String(dotless.ReplaceAllString(out.String(), "i$1")))
}

// accents gives the combining form of the marks that TeX and others print over a plain letter.
var accents = map[rune]rune{
	'`': '\u0300', '´': '\u0301', 'ˆ': '\u0302', '˜': '\u0303', '¯': '\u0304',
	'˘': '\u0306', '¨': '\u0308', '˚': '\u030a', 'ˇ': '\u030c', '¸': '\u0327',
}

// dotless matches an i that gave up its dot to take an accent.
var dotless = regexp.MustCompile(`ı(\p{Mn})`)

func (p *textPage) isOver(mark, letter int) bool {
	above, below := p.glyph(mark), p.glyph(letter)
	middle := (above.left + above.right) / 2
	return below.left < middle && middle < below.right
}
