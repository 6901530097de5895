package layout

import "math"

// untangle separates two columns that were drawn across the page, row by row.
func untangle(page Page) Page {
	const (
		narrowest  = 10 // ems; a narrower column is a table's
		fewestRows = 4
	)
	isProse := func(l Line) bool { return l.Right-l.Left > narrowest*l.Size }
	starts := map[float64]int{}
	for i, line := range page {
		if i > 0 && page[i-1].isFollowedBy(line) && isProse(page[i-1]) && isProse(line) {
			starts[math.Floor(line.Left)]++
		}
	}
	gutter := commonest(starts)
	if starts[gutter] < fewestRows {
		return page
	}
	var ordered, right Page
	for _, line := range page {
		switch {
		case line.Left >= gutter-line.Size/2:
			right = append(right, line)
		case line.Right <= gutter:
			ordered = append(ordered, line)
		default: // a heading across both columns ends them
			ordered, right = append(append(ordered, right...), line), nil
		}
	}
	return append(ordered, right...)
}

// joinPieces mends the lines that a tab or a raised footnote mark has broken.
func joinPieces(page Page) Page {
	const mostPieces = 50 // to a line; without a bound, the copying could be quadratic
	var whole Page
	pieces := 0
	for _, piece := range page {
		last := len(whole) - 1
		if pieces++; last < 0 || pieces == mostPieces || !whole[last].isFollowedBy(piece) || whole[last].isInitialOf(piece) {
			whole, pieces = append(whole, piece), 0
			continue
		}
		line := &whole[last]
		if len(piece.Text) > len(line.Text) {
			line.Baseline, line.Size = piece.Baseline, piece.Size
		}
		if piece.Left-line.Right > line.Size/5 {
			line.Text += " "
		}
		line.Text, line.Right = line.Text+piece.Text, piece.Right
	}
	return whole
}

// isFollowedBy reports whether next stands further along the same row.
func (l Line) isFollowedBy(next Line) bool {
	half := max(l.Size, next.Size) / 2
	return math.Abs(next.Baseline-l.Baseline) <= half && next.Left >= l.Right-half
}
