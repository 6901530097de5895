package layout

import (
	"math"
	"strings"
)

// paragraph is a block that still knows how it was printed.
type paragraph struct {
	Block
	page int // on which it starts
	size float64
}

// joint is what stands between two lines.
type joint int

const (
	newParagraph joint = iota
	lineBreak
	wrap
)

// growing is a paragraph that is being read. How its last line ends depends on the next.
type growing struct {
	first, last placed
	before      strings.Builder
}

func joinLines(lines []placed, b body, words vocabulary) []paragraph {
	var all []*growing
	var current, story *growing // story is the latest that is not in small print
	for _, line := range lines {
		how := newParagraph
		if current != nil {
			how = b.joint(current, line)
		}
		// A paragraph goes on past the footnote or the caption that interrupts it.
		if how == newParagraph && story != nil && story != current && !endsSentence(story.last.Text) && b.joint(story, line) == wrap {
			current, how = story, wrap
		}
		switch how {
		case wrap:
			current.before.WriteString(words.wrap(current.last.Text, line.Text))
		case lineBreak:
			current.before.WriteString(current.last.Text + "\n")
		case newParagraph:
			current = &growing{first: line}
			if all = append(all, current); !b.isSmaller(line.Size) {
				story = current
			}
		}
		current.last = line
	}
	paragraphs := make([]paragraph, len(all))
	for i, p := range all {
		paragraphs[i] = paragraph{Block{Text: p.before.String() + p.last.Text}, p.first.page, p.last.Size}
	}
	return paragraphs
}

// joint decides what goes between a paragraph's last line and the next line.
func (b body) joint(p *growing, next placed) joint {
	line := p.last
	sameColumn := line.column == next.column
	gap := sameColumn && b.isGap(next.Baseline-line.Baseline, line.Size)
	nudge := 0.6 * line.Size // less is an italic's overhang or a hanging quotation mark
	switch {
	case b.isLarger(line.Size) && b.isLarger(next.Size):
		if sameColumn && sameSize(line.Size, next.Size) && !gap && !label.MatchString(line.Text) {
			return wrap
		}
		return newParagraph
	case b.isLarger(line.Size) != b.isLarger(next.Size), b.isSmaller(line.Size) != b.isSmaller(next.Size) && (gap || !sameColumn):
		return newParagraph
	case runsOn(line.Text, next.Text) && line.room < b.width/3:
		return wrap
	case gap, !sameSize(line.Size, next.Size), label.MatchString(line.Text) && p.first == line:
		return newParagraph
	case next.indent > max(0, line.indent)+nudge:
		return newParagraph
	case next.indent > nudge && p.first == line && endsSentence(line.Text):
		return newParagraph // after a paragraph of one line
	case !sameColumn && strings.ContainsRune(`"”’`, lastRune(line.Text)) && strings.ContainsRune(`"“‘`, firstRune(next.Text)):
		return newParagraph // another speaker, though the turn of the page hides the gap
	case line.isFull(next.Line):
		return wrap
	case sameColumn && !endsSentence(line.Text) && next.room > b.width/4 && math.Abs(next.Left-line.Left) < nudge:
		return lineBreak // verse, or an address
	default:
		return newParagraph
	}
}
