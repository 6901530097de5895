package rtf

import "cmp"

// destination is where the text of a group belongs.
type destination int

const (
	body destination = iota
	discard
	fontTable
	styleSheet
	info
	title
	author
	drawing  // whose only words are those of its text boxes
	outdated // the first half of \upr, which its \ud repeats in Unicode
)

// state is what a group inherits, and what its closing brace restores.
type state struct {
	destination     destination
	resume          destination // what an outdated group interrupts
	paragraph       *text       // a text box has its own, so that it does not split the one that holds it
	font, style     int
	outline         int  // the paragraph's own heading level, or 0
	dropCap         bool // the paragraph is only the first letter of the next
	hidden, deleted bool
	standIns        int // how many characters follow each \u for readers that cannot show it
}

type parser struct {
	state
	outer    []state
	optional bool // the next word opens a group to be skipped unless it is known
	toSkip   int  // stand-ins that have yet to pass

	codePage, defaultFont int
	fontPages             map[int]int // the code page of each font that has its own
	styles                map[int]style

	styleName, title, author text
	blocks                   []Block
}

func newParser() *parser {
	return &parser{state: state{paragraph: &text{}, standIns: 1}, fontPages: map[int]int{}, styles: map[int]style{}}
}

func (p *parser) enter() {
	p.outer, p.toSkip, p.optional = append(p.outer, p.state), 0, false
}

func (p *parser) leave() {
	if p.destination == styleSheet {
		p.defineStyle()
	}
	last := len(p.outer) - 1
	if p.paragraph != p.outer[last].paragraph {
		p.endParagraph()
	}
	p.state, p.outer, p.toSkip, p.optional = p.outer[last], p.outer[:last], 0, false
}

func (p *parser) literal(chars []byte) {
	skipped := min(p.toSkip, len(chars))
	p.toSkip -= skipped
	if out := p.output(); out != nil {
		out.addBytes(chars[skipped:], cmp.Or(p.fontPages[p.font], p.codePage))
	}
}

// output returns where text goes now, or nil if it is not wanted.
func (p *parser) output() *text {
	switch {
	case p.destination == body && !p.hidden && !p.deleted:
		return p.paragraph
	case p.destination == styleSheet:
		return &p.styleName
	case p.destination == title:
		return &p.title
	case p.destination == author:
		return &p.author
	}
	return nil
}
