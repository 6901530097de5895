package structure

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestCarry bounds the bytes that are copied when thousands of paragraphs in a row join into one.
const LongestCarry = 10_000

var blankLine = regexp.MustCompile(`\n[ \t\x{a0}]*\n`)

// AddStyled appends a paragraph from a format with styles. Text that was typed or pasted into
// one may have two line breaks for a new paragraph, or a new paragraph in the middle of a sentence.
func (d *Draft) AddStyled(text string, level int, isTitle bool) {
	first := len(d.Blocks)
	if level > 0 {
		d.Add(text, level)
		if first < len(d.Blocks) {
			d.Blocks[first].isTitle = isTitle
		}
		return
	}
	for _, paragraph := range blankLine.Split(text, -1) {
		paragraph = strings.TrimSpace(paragraph)
		if last := len(d.Blocks) - 1; last >= 0 && d.Blocks[last].runsInto(paragraph) {
			d.Blocks[last].Text += Wrap + paragraph
		} else {
			d.Add(paragraph, 0)
		}
	}
}

// runsInto reports whether a block is a full line that stops in the middle of the sentence that next goes on with.
func (b Block) runsInto(next string) bool {
	if b.Level > 0 || !StartsLower(next) || len(b.Text) > LongestCarry || IsHeading(b.Text) {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(b.Text)
	lastLine := b.Text[strings.LastIndex(b.Text, LineBreak)+1:]
	return Width(lastLine) >= NarrowestMargin && (unicode.IsLetter(last) || last == ',')
}
