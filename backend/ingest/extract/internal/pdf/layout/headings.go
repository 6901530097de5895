package layout

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const (
	titleLevel   = 1
	chapterLevel = 2
	// longestHeading is in bytes. More in large type is an opening or a quotation.
	longestHeading = 200
)

// markHeadings gives a level to each short paragraph in large type.
func markHeadings(paragraphs []paragraph, b body) {
	ranks := rankSizes(paragraphs, b)
	var title *paragraph
	for i := range paragraphs {
		p := &paragraphs[i]
		if !b.isHeading(*p) {
			continue
		}
		rank, ranked := slices.BinarySearchFunc(ranks, nearestHalf(p.size), descending)
		switch {
		case ranked || p.page > paragraphs[0].page || label.MatchString(p.Text):
			p.Level = chapterLevel + rank
		case title == nil || p.size > title.size:
			title = p // the rest of a title page's large type is its author and its publisher
		}
	}
	if title != nil {
		title.Level = titleLevel
	}
}

// rankSizes returns the sizes of heading that open text more than once, largest first.
func rankSizes(paragraphs []paragraph, b body) []float64 {
	opens := map[float64]int{}
	var ranks []float64
	for i, p := range paragraphs {
		if size := nearestHalf(p.size); b.isHeading(p) && i+1 < len(paragraphs) && !b.isHeading(paragraphs[i+1]) {
			if opens[size]++; opens[size] == 2 {
				ranks = append(ranks, size)
			}
		}
	}
	slices.SortFunc(ranks, descending)
	return ranks
}

func descending(a, b float64) int { return cmp.Compare(b, a) }

func (b body) isHeading(p paragraph) bool {
	return b.isLarger(p.size) && len(p.Text) <= longestHeading && fold(p.Text) != "" && !unicode.IsLower(firstRune(p.Text))
}

// joinLabels makes one heading of a chapter's number and the name under it.
func joinLabels(paragraphs []paragraph) []paragraph {
	var joined []paragraph
	for _, p := range paragraphs {
		if last := len(joined) - 1; last >= 0 && p.Level > titleLevel && joined[last].page == p.page {
			above := joined[last]
			if label.MatchString(above.Text) && !strings.HasPrefix(fold(p.Text), "chapter") && !label.MatchString(p.Text) {
				p.Text = above.Text + "\n" + p.Text
				if above.Level > 0 {
					p.Level = min(p.Level, above.Level)
				}
				joined = joined[:last]
			}
		}
		joined = append(joined, p)
	}
	return joined
}
