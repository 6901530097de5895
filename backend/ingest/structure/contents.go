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
	// A line of contents begins with a chapter's number or ends with a page's.
	contentsLine = regexp.MustCompile(`^(?:(?i:chapter|part|book)\b|(?:\d+|[IVXLC]+)(?:\.|$))|(?:[\s.]\d+|PAGE)$`)
)

// dropContents removes a printed list of chapters, which would otherwise be
// found by every search for a chapter's subject.
func dropContents(blocks []Block) []Block {
	at := slices.IndexFunc(blocks[:min(contentsWithin, len(blocks))], func(b Block) bool { return contentsHeading.MatchString(b.Text) })
	if at < 0 {
		return blocks
	}
	rest := blocks[at+1:]
	if _, lines, joined := strings.Cut(blocks[at].Text, "\n"); joined {
		rest = slices.Concat([]Block{{Text: lines}}, rest)
	}
	for len(rest) > 0 && Folded(rest[0].Text) == "contents" {
		rest = rest[1:]
	}
	length := contentsLength(rest)
	if length == 0 && len(rest) > 0 && rest[0].IsStory() {
		return blocks // a chapter that is called Contents
	}
	return slices.Concat(blocks[:at], rest[length:])
}

// contentsLength counts the blocks of the list that blocks begins with. There
// may be none, since entries that are links or have a style of their own are already gone.
func contentsLength(blocks []Block) int {
	if len(blocks) < 2 || blocks[0].Level > 0 && UnstyledLevel(blocks[0].Text) == 0 && blocks[1].Level == 0 {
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
		if i == 0 || isSaid && numeralValue(b.Text) == 0 && !strings.HasPrefix(firstLine, b.Text) {
			continue
		}
		line := " " + Folded(b.Text) + " "
		if strings.HasPrefix(first, line) || (!b.isProse() || numeralValue(b.Text) > 0) && (strings.HasPrefix(line, first) || strings.HasSuffix(line, first)) {
			return i
		}
	}
	length := 0
	for length+1 < len(blocks) && !blocks[length].IsStory() && contentsLine.MatchString(blocks[length].Text) {
		length++
	}
	if length = beforeOpening(blocks[:length]); length == 1 && !strings.Contains(blocks[0].Text, "\n") {
		return 0 // one line is no list
	}
	return length
}

// beforeOpening counts the lines before the story's own first headings, which look like contents, as does a date under them.
func beforeOpening(lines []Block) int {
	for at, b := range slices.Backward(lines) {
		if n := numeralValue(b.Text); b.Level > 0 || n == 1 {
			for at > 0 && lines[at-1].Level > 0 && (lines[at].Level == 0 || lines[at-1].Level < lines[at].Level) {
				at--
			}
			return at
		} else if n > 1 {
			break
		}
	}
	return len(lines)
}
