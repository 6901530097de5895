package extract

import (
	"regexp"
	"strings"
	"unicode"

	"storyshelf/backend/ingest/extract/internal/english"
	"storyshelf/backend/ingest/structure"
)

// initialAlt matches the words that stand in for a picture of a capital, such as “T or "Drop cap T".
var initialAlt = regexp.MustCompile(`^(?i:(?:\pL+ )?(?:drop[ -]?cap|initial|letter|capital):? )?(["'“‘«]?\p{Lu})$`)

// readPicture keeps a picture that stands for one character.
func (p *pageReader) readPicture(alt string) {
	match := initialAlt.FindStringSubmatch(alt)
	if match != nil && p.initial == "" && !p.linked && !p.unlinked {
		p.initial, p.initialApart = match[1], false
	} else if structure.Width(alt) == 1 {
		p.write(alt)
	}
}

// withInitial puts the waiting capital before the text that follows its picture.
func (p *pageReader) withInitial(text string) string {
	const quotes = `"'“‘«`
	initial, rest := p.initial, strings.TrimSpace(text)
	p.initial = ""
	letter := strings.TrimLeft(initial, quotes)
	word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsLetter))]
	isName := !structure.StartsLower(word) && word != strings.ToUpper(word)
	switch {
	case strings.HasPrefix(rest, letter): // spelled out too, for those who see no pictures
		return strings.TrimSuffix(initial, letter) + strings.TrimLeftFunc(text, unicode.IsSpace)
	case strings.HasPrefix(strings.TrimLeft(rest, quotes), letter):
		return text
	case !p.initialApart:
		return initial + text
	case isName || english.StandsAlone(letter, word):
		return initial + " " + text
	default:
		return initial + strings.TrimLeftFunc(text, unicode.IsSpace)
	}
}
