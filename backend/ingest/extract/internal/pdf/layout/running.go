package layout

import (
	"cmp"
	"math"
	"slices"
)

// band is a height on the page, to the nearest two points.
type band int

func bandOf(line Line) band { return band(math.Round(line.Baseline / 2)) }

// sighting is something that a header has in common with others at its height.
type sighting struct {
	band   band
	text   string // either the whole text,
	offset int    // or how far a number in it is ahead of the page's index
}

// dropRunningLines removes headers, footers and page numbers. It looks for the
// heights at which most lines repeat or count the pages, and clears those
// heights altogether, since the header of a short chapter appears only once.
func dropRunningLines(pages []Page, b body) []Page {
	outer := make([][]Line, len(pages))
	seen, printed := map[sighting]int{}, map[band]int{}
	for i, page := range pages {
		for _, line := range page {
			printed[bandOf(line)]++
		}
		outer[i] = outerLines(page, b)
		here := map[sighting]bool{} // A header repeats from page to page, not within one.
		for _, line := range outer[i] {
			for _, s := range sightings(line, i) {
				here[s] = true
			}
		}
		for s := range here {
			seen[s]++
		}
	}
	repeating := map[band]int{}
	for i, lines := range outer {
		for _, line := range lines {
			if slices.ContainsFunc(sightings(line, i), func(s sighting) bool { return seen[s] > 1 }) {
				repeating[bandOf(line)]++
			}
		}
	}
	for i, page := range pages {
		running := map[Line]bool{}
		for _, line := range outer[i] {
			at := bandOf(line)
			// A baseline that wavers may round to either side.
			running[line] = 2*(repeating[at-1]+repeating[at]+repeating[at+1]) > printed[at] || isFolio(line, page, i)
		}
		pages[i] = slices.DeleteFunc(page, func(line Line) bool { return running[line] })
	}
	return pages
}

func sightings(line Line, page int) []sighting {
	found := []sighting{{band: bandOf(line), text: line.Text}}
	for _, number := range pageNumbers(line.Text) {
		found = append(found, sighting{band: bandOf(line), offset: number - page})
	}
	return found
}

// outerLines returns the lines at the head and foot of a page that do not look like its body.
func outerLines(page Page, b body) []Line {
	var rows []Page
	for _, line := range slices.SortedStableFunc(slices.Values(page), func(a, b Line) int { return cmp.Compare(a.Baseline, b.Baseline) }) {
		if last := len(rows) - 1; last >= 0 && line.Baseline-rows[last][0].Baseline < line.Size/2 {
			rows[last] = append(rows[last], line)
		} else {
			rows = append(rows, Page{line})
		}
	}
	const (
		deepest       = 2    // rows in a header or a footer
		largestHeader = 1.25 // times the size of the body
	)
	isOuter := make([]bool, len(rows))
	for depth := range min(deepest, len(rows)) {
		for _, edge := range []struct{ row, inward int }{{0, 1}, {len(rows) - 1, -1}} {
			row := edge.row + depth*edge.inward
			next := row + edge.inward
			apart := len(rows) == 1 || 0 <= next && next < len(rows) && b.isGap(math.Abs(rows[next][0].Baseline-rows[row][0].Baseline), b.size)
			line := rows[row][0]
			if apart && !endsSentence(line.Text) || b.isSmaller(line.Size) || depth == 0 && len(pageNumbers(line.Text)) > 0 {
				isOuter[row], isOuter[edge.row] = true, true
			}
		}
	}
	var outer []Line
	for i, row := range rows {
		if isOuter[i] {
			outer = append(outer, row...)
		}
	}
	return slices.DeleteFunc(outer, func(line Line) bool { return line.Size > largestHeader*b.size })
}
