package extract

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/internal/terms"

	"storyshelf/backend/ingest/structure"
)

// The lines on a full printed page, from a double-spaced manuscript to small print.
const (
	shortestPage = 20
	longestPage  = 120
)

var (
	// pageNumber matches "12", "- 12 -", "Page 12 of 30" and a manuscript's "Lee / The Mill / 12".
	pageNumber = regexp.MustCompile(`^(?i:[-–—\[(]? ?(?:(?:page|p\.) ?)?(\d{1,4})(?: ?(?:of|/) ?\d+)? ?[-–—\])]?|[^/\d]{1,30}/[^/]{1,40}/ ?(\d+))$`)
	digits     = regexp.MustCompile(`\d+`)
)

// joinPages takes the form feeds out of text. If it was laid out for a printer, the page
// numbers and running headers go too. Otherwise what heads a page heads a chapter or a letter.
func joinPages(text string) string {
	if !strings.Contains(text, "\f") {
		return text
	}
	var pages [][]string
	for page := range strings.SplitSeq(strings.Trim(text, "\f"), "\f") {
		pages = append(pages, trimLines(strings.Split(page, "\n"), isBlank))
	}
	printer := measure(slices.Concat(pages...))
	if bodies := withoutFurniture(pages); printer.paginated(bodies) {
		return printer.join(bodies)
	}
	return layout{}.join(pages)
}

// paginated reports whether pages end where the paper ran out: in the middle of a sentence, or all at one length.
func (l layout) paginated(pages [][]string) bool {
	longest, full, cut := 0, 0, false
	for _, lines := range pages {
		longest = max(longest, len(lines))
	}
	for _, lines := range pages[:len(pages)-1] {
		if len(lines) >= max(shortestPage, longest-2) {
			full++
		}
		if len(lines) > 0 {
			last := strings.TrimRight(lines[len(lines)-1], " \t")
			cut = cut || !structure.EndsSentence(last) && reachesMargin(last, "", l.margin) && structure.Width(strings.TrimSpace(last)) > l.margin/2
		}
	}
	return l.wrapped && longest <= longestPage && (cut || full >= max(2, len(pages)/2))
}

func withoutFurniture(pages [][]string) [][]string {
	seen := map[string]int{} // on how many pages each line stands at an edge
	for i, lines := range pages {
		for form := range edgeLines(lines, i) {
			seen[form]++
		}
	}
	bodies := make([][]string, len(pages))
	for i, lines := range pages {
		numbered := false
		isFurniture := func(line string) bool {
			line = terms.OneLine(line)
			// Left and right pages may have different headers, and a chapter's first page none.
			repeats := seen[runningForm(line, i)] >= max(2, len(pages)/4)
			if !pageNumber.MatchString(line) {
				return line == "" || repeats && mayBeHeader(line)
			}
			// A bare number is a chapter's or a year, unless it is the only one and counts the pages.
			isFolio := digits.FindString(line) != line || repeats && !numbered
			numbered = numbered || isFolio
			return isFolio
		}
		bodies[i] = trimLines(lines, isFurniture)
		// The title that heads every page is still the title on the first.
		if i == 0 && len(lines) > 0 && !digits.MatchString(lines[0]) && isFurniture(lines[0]) {
			bodies[i] = slices.Concat([]string{lines[0], ""}, bodies[i])
		}
	}
	return bodies
}

func mayBeHeader(line string) bool {
	return !structure.IsHeading(line) && !structure.EndsSentence(line) && !structure.IsOrnament(line) && !structure.Dateline.MatchString(line) && !structure.Salutation.MatchString(line)
}

func (l layout) join(pages [][]string) string {
	var out strings.Builder
	previous := ""
	for _, lines := range pages {
		if len(lines) > 0 {
			out.WriteString(l.pageJoint(previous, lines[0]) + strings.Join(lines, "\n"))
			previous = strings.TrimRight(lines[len(lines)-1], " \t")
		}
	}
	return out.String()
}

// pageJoint decides what goes between the last line of a page and the first of the next.
func (l layout) pageJoint(last, first string) string {
	switch {
	case l.wrapped && reachesMargin(last, first, l.margin):
		return structure.LineBreak // like any other line of the paragraph
	case !structure.EndsSentence(last) && structure.StartsLower(strings.TrimSpace(first)):
		return structure.Wrap
	default:
		return structure.NewParagraph
	}
}

// edgeLines returns the running forms of the lines at the top and the bottom of a page.
func edgeLines(lines []string, page int) map[string]bool {
	edges := map[string]bool{}
	for range 2 { // a header may stand inside the page number
		if len(lines) > 0 {
			edges[runningForm(lines[0], page)], edges[runningForm(lines[len(lines)-1], page)] = true, true
			lines = trimLines(lines[1:max(1, len(lines)-1)], isBlank)
		}
	}
	return edges
}

// runningForm is a line without what changes from page to page. Of a number, that leaves how far it is ahead of the page.
func runningForm(line string, page int) string {
	if match := pageNumber.FindStringSubmatch(terms.OneLine(line)); match != nil {
		n, _ := strconv.Atoi(match[1] + match[2])
		return strconv.Itoa(n - page)
	}
	return terms.OneLine(digits.ReplaceAllString(line, ""))
}

// trimLines begins at the foot, where a number is more surely the page's.
func trimLines(lines []string, drop func(string) bool) []string {
	for len(lines) > 0 && drop(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	for len(lines) > 0 && drop(lines[0]) {
		lines = lines[1:]
	}
	return lines
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
