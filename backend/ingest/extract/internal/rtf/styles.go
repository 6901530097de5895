package rtf

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// deepestLevel is the last level of heading. The one after it means body text.
const deepestLevel = 9

// style is what a paragraph's style means for a story.
type style struct {
	level               int
	isTitle, isContents bool
}

// builtIn matches the name of a built-in style, up to any aliases.
var builtIn = regexp.MustCompile(`^(?:heading ?([1-9])|(title)|(toc \d))\s*(?:[,;]|$)`)

// defineStyle records the style whose entry has just been read.
func (p *parser) defineStyle() {
	name := strings.ToLower(oneLine(p.styleName.take()))
	if name == "" || p.style == 0 {
		return
	}
	switch match := builtIn.FindStringSubmatch(name); {
	case match == nil:
		p.styles[p.style] = style{level: p.outline}
	case match[2] != "":
		p.styles[p.style] = style{level: 1, isTitle: true}
	default:
		level, _ := strconv.Atoi(match[1])
		p.styles[p.style] = style{level: level, isContents: match[3] != ""}
	}
}

// addBlock adds lines in the style of the current paragraph.
func (p *parser) addBlock(lines []string) {
	style := p.styles[p.style]
	if len(lines) == 0 || style.isContents {
		return
	}
	level := cmp.Or(p.outline, style.level)
	if level < 0 || level > deepestLevel {
		level = 0
	}
	p.blocks = append(p.blocks, Block{Text: strings.Join(lines, "\n"), Level: level, IsTitle: style.isTitle})
}
