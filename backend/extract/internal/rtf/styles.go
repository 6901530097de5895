package rtf

import (
	"cmp"
	"regexp"
	"strings"
)

// deepestLevel is the last level of heading. The one after it means body text.
const deepestLevel = 9

// headingName matches the built-in styles, up to any aliases.
var headingName = regexp.MustCompile(`^(?:title|heading ?([1-9]))\s*(?:[,;]|$)`)

// defineStyle records the level of the style whose entry has just been read.
func (p *parser) defineStyle() {
	name := strings.ToLower(oneLine(p.styleName.take()))
	if name == "" || p.style == 0 {
		return
	}
	level := p.outline
	if match := headingName.FindStringSubmatch(name); match != nil {
		level = int(cmp.Or(match[1], "1")[0] - '0')
	}
	p.styleLevels[p.style] = level
}

// level returns the heading level of the current paragraph, or 0.
func (p *parser) level() int {
	if level := cmp.Or(p.outline, p.styleLevels[p.style]); 0 < level && level <= deepestLevel {
		return level
	}
	return 0
}
