package layout

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// placed is a line that knows its column.
type placed struct {
	Line
	page, column int     // columns are counted through the whole document
	indent, room float64 // what the line leaves empty on its left and its right
}

func place(pages []Page, b body) []placed {
	var lines []placed
	count := 0
	for number, page := range pages {
		for column := range columns(page) {
			left, right := margins(column, b)
			for _, line := range column {
				lines = append(lines, placed{line, number, count, line.Left - left, right - line.Right})
			}
			count++
		}
	}
	return lines
}

// columns yields the runs of lines in which each is lower than the one before.
func columns(page Page) iter.Seq[Page] {
	return func(yield func(Page) bool) {
		for len(page) > 0 {
			n := 1
			for n < len(page) && page[n].Baseline > page[n-1].Baseline+page[n].Size/2 {
				n++
			}
			if !yield(page[:n]) {
				return
			}
			page = page[n:]
		}
	}
}

// margins returns a column's edges. Where the lines of its sentences break off
// is the best sign of the right one; a column of short speeches has no such sign.
func margins(column Page, b body) (left, right float64) {
	var lefts, rights []float64
	for i, line := range column {
		if i > 0 && runsOn(column[i-1].Text, line.Text) && column[i-1].Right-column[i-1].Left > b.width/3 {
			lefts, rights = append(lefts, line.Left), append(rights, column[i-1].Right)
		}
	}
	const enough = 4
	if len(lefts) < enough {
		left = slices.MinFunc(column, func(a, b Line) int { return cmp.Compare(a.Left, b.Left) }).Left
		return left, left + b.width
	}
	slices.Sort(lefts)
	slices.Sort(rights)
	return lefts[len(lefts)/4], rights[len(rights)*3/4]
}

// isFull reports whether a line ends because next's first word would not have fitted.
func (l placed) isFull(next Line) bool {
	const (
		slack    = 1.5 // ems, since the word's width is a guess from its length
		sparsest = 1.1 // ems to a character; beyond it the line is spread out by tabs
	)
	word, _, _ := strings.Cut(next.Text, " ")
	letters := utf8.RuneCountInString(word)
	if isUnspaced(firstRune(word)) {
		letters = 1
	}
	return l.characterWidth() < sparsest*l.Size && float64(letters+1)*next.characterWidth() > l.room-slack*l.Size
}

func (l Line) characterWidth() float64 {
	return (l.Right - l.Left) / float64(utf8.RuneCountInString(l.Text))
}
