package pdf

import (
	"cmp"
	"strings"
	"unicode"
)

// privateGlyph spells a character from Unicode's private area. Some programs put
// ligatures, small capitals and old-style figures there, under the font's own
// numbers, so that "which" comes out as "whi" and a box.
func privateGlyph(font string, r rune) string {
	// The Adobe Glyph List keeps these at U+F700 plus their Latin-1 code.
	if plain := r - 0xF700; plain > ' ' && plain <= unicode.MaxLatin1 {
		return string(plain)
	}
	if strings.Contains(font, "Libertin") || strings.Contains(font, "Biolinum") {
		return libertineGlyph(r)
	}
	return string(r)
}

// libertineGlyph follows the glyph names of Linux Libertine 5.3, in which
// XeTeX has set many of the free editions of the classics.
func libertineGlyph(r rune) string {
	switch {
	case 0xE020 <= r && r <= 0xE029:
		return string('0' + r - 0xE020)
	case 0xE118 <= r && r <= 0xE121:
		return string('0' + r - 0xE118)
	case 0xE051 <= r && r <= 0xE06A:
		return string('a' + r - 0xE051)
	case r == 0xE087: // where Latin-1 has its division sign
		return "œ"
	case 0xE070 <= r && r <= 0xE08F:
		return string('à' + r - 0xE070)
	}
	return cmp.Or(libertineLigatures[r], string(r))
}

var libertineLigatures = map[rune]string{
	0xE030: "fb", 0xE032: "ffh", 0xE033: "ffj", 0xE034: "ffk", 0xE035: "fft",
	0xE036: "fh", 0xE037: "fj", 0xE038: "fk", 0xE039: "ft", 0xE03A: "ck",
	0xE03B: "ch", 0xE03C: "tt", 0xE03D: "ct", 0xE048: "Qu", 0xE049: "Th",
	0xE04A: "tz", 0xE06D: "-", 0xE0E0: "f", 0xE0E1: "ff",
}
