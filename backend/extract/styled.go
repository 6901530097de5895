package extract

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestCarry, in bytes, bounds the copying when thousands of paragraphs in a row join into one.
const longestCarry = 10_000

var blankLine = regexp.MustCompile(`\n[ \t\x{a0}]*\n`)

// addStyled appends a paragraph from a format with styles. Text that was typed or pasted into
// one may have two line breaks for a new paragraph, or a new paragraph in the middle of a sentence.
func (d *draft) addStyled(text string, s style) {
	first := len(d.blocks)
	if s.level > 0 {
		d.add(text, s.level)
		if first < len(d.blocks) {
			d.blocks[first].isTitle = s.isTitle
		}
		return
	}
	for _, paragraph := range blankLine.Split(text, -1) {
		paragraph = strings.TrimSpace(paragraph)
		if last := len(d.blocks) - 1; last >= 0 && d.blocks[last].runsInto(paragraph) {
			d.blocks[last].text += wrap + paragraph
		} else {
			d.add(paragraph, 0)
		}
	}
}

// runsInto reports whether a block is a full line that stops in the middle of the sentence that next goes on with.
func (b block) runsInto(next string) bool {
	if b.level > 0 || !startsLower(next) || len(b.text) > longestCarry {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(b.text)
	lastLine := b.text[strings.LastIndex(b.text, lineBreak)+1:]
	return width(lastLine) >= narrowestMargin && (unicode.IsLetter(last) || last == ',')
}
