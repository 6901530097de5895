package extract

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// style is what a word processor's style means for a story.
type style struct {
	parent  string
	level   int // of a heading, from 1; bodyText, or 0 to inherit
	isTitle bool
	list    string // the id of its automatic numbering: "0" for none, or empty to inherit
	hidden  bool   // text that is not shown, or a line of contents
}

// bodyText is the level of a style that says it is no heading, whatever it is based on.
const bodyText = -1

// builtInStyle matches the names that files keep in English, whatever language the program shows them in.
var builtInStyle = regexp.MustCompile(`^(?:heading ?([1-9])|(title)|((?:toc|contents) ?(?:\d+|heading)))$`)

func styleNamed(name string) style {
	match := builtInStyle.FindStringSubmatch(strings.ToLower(name))
	switch {
	case match == nil:
		return style{}
	case match[2] != "":
		return style{level: 1, isTitle: true}
	default:
		level, _ := strconv.Atoi(match[1])
		return style{level: level, hidden: match[3] != ""}
	}
}

// styleSheet holds a document's styles by id.
type styleSheet map[string]style

// lookUp returns a style with all that it inherits. One that is not defined is known by its id.
func (sheet styleSheet) lookUp(id string) style {
	const generations = 20 // a damaged file's styles may be based on each other
	var found style
	for range generations {
		s, defined := sheet[id]
		if id == "" {
			break
		} else if !defined {
			s = styleNamed(id)
		}
		found.list = cmp.Or(found.list, s.list)
		found.isTitle = found.isTitle || found.level == 0 && s.isTitle
		found.level, found.hidden, id = cmp.Or(found.level, s.level), found.hidden || s.hidden, s.parent
	}
	found.level = max(found.level, 0)
	return found
}
