package extract

import (
	"regexp"
	"slices"
	"strings"
)

// contentsWithin is how many blocks may come before the contents: enough for a long preface.
const contentsWithin = 200

var (
	contentsHeading = regexp.MustCompile(`^(?i:(?:table of |brief )?contents)[.:]?(?:\n|$)`)
	// A line of contents begins with a chapter's number or ends with a page's.
	contentsLine = regexp.MustCompile(`^(?:(?i:chapter|part|book)\b|(?:\d+|[IVXLC]+)(?:\.|$))|(?:[\s.]\d+|PAGE)$`)
)

// dropContents removes a printed list of chapters, which would otherwise be
// found by every search for a chapter's subject.
func dropContents(blocks []block) []block {
	at := slices.IndexFunc(blocks[:min(contentsWithin, len(blocks))], func(b block) bool { return contentsHeading.MatchString(b.text) })
	if at < 0 {
		return blocks
	}
	rest := blocks[at+1:]
	if _, lines, joined := strings.Cut(blocks[at].text, "\n"); joined {
		rest = slices.Concat([]block{{text: lines}}, rest)
	}
	for len(rest) > 0 && folded(rest[0].text) == "contents" {
		rest = rest[1:]
	}
	length := contentsLength(rest)
	if length == 0 && len(rest) > 0 && rest[0].isStory() {
		return blocks // a chapter that is called Contents
	}
	return slices.Concat(blocks[:at], rest[length:])
}

// contentsLength counts the blocks of the list that blocks begins with.
func contentsLength(blocks []block) int {
	if len(blocks) == 0 {
		return 0
	}
	// The surest end of the list is the heading that its first line names.
	firstLine, _, _ := strings.Cut(blocks[0].text, "\n")
	first := " " + folded(firstLine) + " "
	for i, b := range blocks {
		if b.isStory() {
			break
		}
		line := " " + folded(b.text) + " "
		if i > 0 && (strings.HasPrefix(first, line) || strings.HasPrefix(line, first) || strings.HasSuffix(line, first)) {
			return i
		}
	}
	isLine := func(b block) bool { return !b.isStory() && contentsLine.MatchString(b.text) }
	length := 0
	for length+1 < len(blocks) && isLine(blocks[length]) {
		if next := blocks[length+1]; blocks[length].level > 0 && !isLine(next) {
			break // the first heading of the story itself
		}
		length++
	}
	return length
}
