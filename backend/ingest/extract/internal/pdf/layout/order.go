package layout

import "slices"

// inReadingOrder corrects a page that was not drawn in the order it is read.
// Most are, so it moves only what is plainly out of place.
func inReadingOrder(page Page) Page {
	const most = 30 // runs; more are a chart or a table, which has no one order
	runs := slices.Collect(columns(page))
	if len(runs) > most {
		return page
	}
	for i := range runs {
		for ; i > 0 && extentOf(runs[i]).precedes(extentOf(runs[i-1])); i-- {
			runs[i-1], runs[i] = runs[i], runs[i-1]
		}
	}
	return slices.Concat(runs...)
}

// extent is the box around some lines.
type extent struct{ left, right, top, bottom float64 }

func extentOf(run Page) extent {
	e := extent{run[0].Left, run[0].Right, run[0].Baseline, run[len(run)-1].Baseline}
	for _, line := range run {
		e.left, e.right = min(e.left, line.Left), max(e.right, line.Right)
	}
	return e
}

// precedes reports whether e is over other, or alongside it on the left.
func (e extent) precedes(other extent) bool {
	above := e.bottom < other.top && e.left < other.right && other.left < e.right
	beside := e.right < other.left && e.top < other.bottom && other.top < e.bottom
	return above || beside
}
