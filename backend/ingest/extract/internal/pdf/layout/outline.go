package layout

import (
	"regexp"
	"slices"
	"strings"
)

// automatic matches the bookmarks that programs make, and that are no chapters.
var automatic = regexp.MustCompile(`(?i)^(?:(?:page|slide) ?\d+|(?:figure|table) \d.*|_.*|OLE_LINK\d+|.*\.(?:pdf|docx?|jpe?g|png|tiff?))$`)

// applyOutline makes a heading of each bookmark, which outranks any guess from the size of type.
func applyOutline(paragraphs []paragraph, outline []Bookmark, pages int) []paragraph {
	marks := map[int][]Bookmark{}
	count, deepest := 0, 0
	for _, mark := range outline {
		if 0 <= mark.Page && mark.Page < pages && fold(mark.Title) != "" && !automatic.MatchString(mark.Title) {
			marks[mark.Page] = append(marks[mark.Page], mark)
			count, deepest = count+1, max(deepest, mark.Depth)
		}
	}
	if count < 2 || len(paragraphs) == 0 {
		return paragraphs // one bookmark is the title, and says nothing of chapters
	}
	for i, p := range paragraphs {
		if p.Level > titleLevel {
			paragraphs[i].Level += deepest + 1
		}
	}
	var result []paragraph
	for page := range pages {
		n := 0
		for n < len(paragraphs) && paragraphs[n].page == page {
			n++
		}
		result, paragraphs = append(result, markPage(paragraphs[:n], marks[page])...), paragraphs[n:]
	}
	return result
}

// markPage makes headings of the paragraphs that a page's bookmarks name.
func markPage(page []paragraph, marks []Bookmark) []paragraph {
	var done []paragraph
	for _, mark := range marks {
		start, end := findHeading(page, mark.Title)
		if start == end {
			// A chapter's number and its name may each have a bookmark.
			if last := len(done) - 1; last >= 0 && strings.Contains(fold(done[last].Text), fold(mark.Title)) {
				done[last].Level = min(done[last].Level, chapterLevel+mark.Depth)
			}
			continue
		}
		heading := page[start]
		if end > start+1 || len(fold(heading.Text)) < len(fold(mark.Title)) {
			heading.Text = mark.Title
		}
		if heading.Level != titleLevel {
			heading.Level = chapterLevel + mark.Depth
		}
		done, page = append(append(done, page[:start]...), heading), page[end:]
	}
	if len(done) > 0 || len(marks) == 0 {
		return append(done, page...)
	}
	// The heading is worded otherwise, or is a picture, or was never printed.
	mark := marks[len(marks)-1]
	heading := paragraph{Block: Block{mark.Title, chapterLevel + mark.Depth}}
	switch printed := slices.IndexFunc(page, func(p paragraph) bool { return p.Level > 0 }); {
	case printed < 0:
		return append([]paragraph{heading}, page...)
	case page[printed].Level != titleLevel && printed == 0:
		page[printed].Level = heading.Level
	}
	return page
}

// findHeading returns the paragraphs of a page that print a bookmark's title. The
// range is empty if none does.
func findHeading(page []paragraph, title string) (start, end int) {
	const reach = 200 // paragraphs; no real page has more
	page, title = page[:min(reach, len(page))], fold(title)
	for start := range page {
		rest := title
		for end := start; end < len(page) && len(page[end].Text) <= longestHeading; end++ {
			part, found := fold(page[end].Text), false
			if rest, found = strings.CutPrefix(rest, part); !found || part == "" {
				break
			}
			if rest == "" {
				return start, end + 1
			}
		}
	}
	// Either may have a number that the other lacks.
	start = slices.IndexFunc(page, func(p paragraph) bool {
		return (p.Level > 0 || label.MatchString(p.Text)) && (strings.Contains(fold(p.Text), title) || strings.Contains(title, fold(p.Text)))
	})
	if start < 0 {
		return 0, 0
	}
	return start, start + 1
}
