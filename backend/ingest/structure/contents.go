package structure

import (
	"regexp"
	"slices"
	"strings"
)

// contentsWithin is how many blocks may come before the contents: enough for a long preface.
const contentsWithin = 200

var (
	contentsHeading = regexp.MustCompile(`^(?i:(?:table of |brief )?contents)[.:]?(?:\n|$)`)
	pageNumber      = regexp.MustCompile(`(?:[\s.]\d+|PAGE)$`)
)

// dropContents removes a printed list of chapters, which would otherwise be
// found by every search for a chapter's subject, and returns its lines.
func dropContents(blocks []Block) (kept []Block, lines []string) {
	at := slices.IndexFunc(blocks[:min(contentsWithin, len(blocks))], func(b Block) bool { return contentsHeading.MatchString(b.Text) })
	if at < 0 {
		return blocks, nil
	}
	rest := blocks[at+1:]
	if _, list, joined := strings.Cut(blocks[at].Text, "\n"); joined {
		rest = slices.Concat([]Block{{Text: list}}, rest)
	}
	for len(rest) > 0 && Folded(rest[0].Text) == "contents" {
		rest = rest[1:]
	}
	length := contentsLength(rest)
	if length == 0 && len(rest) > 0 && rest[0].IsStory() {
		return blocks, nil // a chapter that is called Contents
	}
	for _, b := range rest[:length] {
		lines = append(lines, strings.Split(b.Text, "\n")...)
	}
	return slices.Concat(blocks[:at], rest[length:]), lines
}

// contentsLength counts the blocks of the list that blocks begins with. There
// may be none, since entries that are links or have a style of their own are already gone.
func contentsLength(blocks []Block) int {
	if len(blocks) < 2 || blocks[0].Level > 0 && !IsHeading(blocks[0].Text) && blocks[1].Level == 0 {
		return 0
	}
	// The surest end of the list is the heading that its first line names.
	firstLine, _, _ := strings.Cut(blocks[0].Text, "\n")
	first := " " + Folded(firstLine) + " "
	for i, b := range blocks {
		if b.IsStory() {
			break
		}
		// A heading in capitals may end in a full stop, but not in a quotation mark.
		isSaid := b.IsSentence() && (b.isProse() || !strings.HasSuffix(b.Text, "."))
		if i == 0 || isSaid && !MayBeHeading(b.Text) && !strings.HasPrefix(firstLine, b.Text) {
			continue
		}
		line := " " + Folded(b.Text) + " "
		if strings.HasPrefix(first, line) || (!b.isProse() || MayBeHeading(b.Text)) && (strings.HasPrefix(line, first) || strings.HasSuffix(line, first)) {
			return i
		}
	}
	length := 0
	for length+1 < len(blocks) && isEntry(blocks[length]) {
		length++
	}
	if length = beforeOpening(blocks[:length]); length == 1 && !strings.Contains(blocks[0].Text, "\n") {
		return 0 // one line is no list
	}
	return length
}

// isEntry is true of a line of contents, or of several, which begins with a chapter's number or ends with a page's.
func isEntry(b Block) bool {
	first, _, _ := strings.Cut(b.Text, "\n")
	_, isLabel := labelOf(first)
	return isList(b) || !b.IsStory() && (isLabel || pageNumber.MatchString(b.Text) || Folded(first) == "chapter")
}

// isList is true of a block with several numbered lines.
func isList(b Block) bool {
	lines := strings.Split(b.Text, "\n")
	return len(lines) > 1 && MayBeHeading(lines[0][:min(len(lines[0]), NarrowestMargin)]) && slices.ContainsFunc(lines[1:], MayBeHeading)
}

// beforeOpening counts the lines before the story's own first headings, which look like contents, as does a date under them.
func beforeOpening(lines []Block) int {
	for at, b := range slices.Backward(lines) {
		if l, isLabel := labelOf(b.Text); b.Level > 0 || isLabel && l.number == 1 && !isList(b) {
			for at > 0 && gathers(lines[at-1], lines[at]) {
				at--
			}
			return at
		} else if isList(b) || isLabel && l.number < 1000 { // not a year
			break
		}
	}
	return len(lines)
}

// gathers reports whether a heading is of a part that the next is in.
func gathers(above, below Block) bool {
	outer, _ := labelOf(above.Text)
	inner, _ := labelOf(below.Text)
	return outer.isPart() && !inner.isPart() || above.Level > 0 && (below.Level == 0 || above.Level < below.Level)
}
