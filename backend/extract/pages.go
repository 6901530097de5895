package extract

import (
	"regexp"
	"strings"

	"storyshelf/backend/terms"
)

var (
	// pageNumber matches "12", "- 12 -", "Page 12 of 30" and a manuscript's "Lee / The Mill / 12".
	pageNumber = regexp.MustCompile(`^(?i:[-–—\[(]? ?(?:(?:page|p\.) ?)?\d{1,4}(?: ?(?:of|/) ?\d+)? ?[-–—\])]?|[^/]{1,30}/[^/]{1,40}/ ?\d+)$`)
	digits     = regexp.MustCompile(`\d+`)
)

// joinPages takes the form feeds out of text that was laid out for a printer,
// and with them the page numbers and running headers.
func joinPages(text string) string {
	if !strings.Contains(text, "\f") {
		return text
	}
	var pages [][]string
	seen := map[string]int{} // on how many pages each line stands at an edge
	for page := range strings.SplitSeq(text, "\f") {
		if lines := trimLines(strings.Split(page, "\n"), isBlank); len(lines) > 0 {
			pages = append(pages, lines)
			for line := range edgeLines(lines) {
				seen[line]++
			}
		}
	}
	// Left and right pages may have different headers, and a chapter's first page none.
	isFurniture := func(line string) bool {
		line = terms.OneLine(line)
		repeats := seen[runningForm(line)] >= max(2, len(pages)/4)
		return pageNumber.MatchString(line) || repeats && unstyledLevel(line) == 0 && !endsSentence(line) && !isOrnament(line)
	}

	layout := measure(strings.Split(text, "\n"))
	var out strings.Builder
	previous := ""
	for i, lines := range pages {
		title := lines[0]
		lines = trimLines(lines, func(line string) bool { return isBlank(line) || isFurniture(line) })
		// The title that heads every page is still the title on the first.
		if i == 0 && isFurniture(title) && !digits.MatchString(title) {
			out.WriteString(title)
		}
		if len(lines) > 0 {
			out.WriteString(layout.pageJoint(previous, lines[0]) + strings.Join(lines, "\n"))
			previous = strings.TrimRight(lines[len(lines)-1], " \t")
		}
	}
	return out.String()
}

// pageJoint decides what goes between the last line of a page and the first of the next.
func (l layout) pageJoint(last, first string) string {
	switch {
	case l.wrapped && reachesMargin(last, first, l.margin):
		return lineBreak // like any other line of the paragraph
	case !endsSentence(last) && startsLower(strings.TrimSpace(first)):
		return wrap
	default:
		return newParagraph
	}
}

// edgeLines returns the running forms of the lines at the top and the bottom of a page.
func edgeLines(lines []string) map[string]bool {
	edges := map[string]bool{}
	for range 2 { // a header may stand inside the page number
		if len(lines) > 0 {
			edges[runningForm(lines[0])], edges[runningForm(lines[len(lines)-1])] = true, true
			lines = trimLines(lines[1:max(1, len(lines)-1)], isBlank)
		}
	}
	return edges
}

// runningForm is a line without what changes from page to page.
func runningForm(line string) string { return terms.OneLine(digits.ReplaceAllString(line, "")) }

func trimLines(lines []string, drop func(string) bool) []string {
	for len(lines) > 0 && drop(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && drop(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
