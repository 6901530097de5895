package pdf

import (
	"cmp"
	"iter"
	"slices"
	"unicode"

	"github.com/klippa-app/go-pdfium/requests"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// PDFium puts one of these in place of both the hyphen and the line break in a
// broken word: the first in a page's text, the second as a single character.
const (
	brokenWord     = '\ufffe'
	brokenWordChar = '\x02'
)

// lines returns a page's lines in the order they were drawn. It measures only a
// few characters of each, since every measurement is a dozen calls into PDFium.
func (f *file) lines(index int) (layout.Page, error) {
	loaded, err := f.engine.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: f.page(index)})
	if err != nil {
		return nil, err
	}
	page := &textPage{engine: f.engine, handle: loaded.TextPage}
	text, err := page.characters()
	if err != nil {
		return nil, err
	}
	// Text that runs across the rest is a watermark, or a stamp in the margin.
	const skew = 10 // degrees; the text under a scan is never quite level
	byDirection, length, commonest := map[int]layout.Page{}, map[int]int{}, 0
	for start, end := range lineSpans(text) {
		for start, end := range page.pieces(text, start, end) {
			lines, degrees := page.measure(text, start, end)
			direction := (degrees + 360 + skew/2) % 360 / skew
			byDirection[direction] = append(byDirection[direction], lines...)
			if length[direction] += end - start; length[direction] > length[commonest] {
				commonest = direction
			}
		}
	}
	return byDirection[commonest], page.close()
}

// lineSpans yields the start and end of each line, less the blanks around it.
func lineSpans(text []rune) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start, end := 0, 0
		for i, r := range text {
			broken := r == brokenWord || r == brokenWordChar
			if start == end {
				start, end = i, i
			}
			if !isBlank(r) || broken && start < end {
				end = i + 1
			}
			if start < end && (broken || r == '\n' || i == len(text)-1) {
				if !yield(start, end) {
					return
				}
				start = end
			}
		}
	}
}

// pieces cuts a line at each space that is wide enough to lie between two
// columns, since PDFium reads straight across those that are drawn row by row.
func (p *textPage) pieces(text []rune, start, end int) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		em, inked := p.glyph(start).size, start
		for i := start + 1; i < end; i++ {
			if unicode.IsSpace(text[i]) {
				continue
			}
			if inked < i-1 && p.distance(inked, i) > em {
				if !yield(start, inked+1) {
					return
				}
				start = i
			}
			inked = i
		}
		yield(start, end)
	}
}

// measure places text[start:end]. That is two lines if it opens with a drop cap.
func (p *textPage) measure(text []rune, start, end int) (lines []layout.Line, degrees int) {
	// The spaces that PDFium infers have no size.
	visible := func(from int) int {
		return min(end-1, from+max(0, slices.IndexFunc(text[from:end], func(r rune) bool { return !isBlank(r) })))
	}
	first, middle, last := p.glyph(start), p.glyph(visible((start+end)/2)), p.glyph(end-1)
	if first.size > layout.DropCapScale*max(middle.size, last.size) {
		rest, initial := visible(start+1), first
		for next := p.glyph(rest); rest < end-1 && next.size >= first.size; next = p.glyph(rest) {
			rest, initial = visible(rest+1), next
		}
		lines = append(lines, layout.Line{Text: p.spell(text, start, rest), Left: first.left, Right: initial.right, Baseline: first.baseline, Size: first.size})
		start, first = rest, p.glyph(rest)
	}
	// Any one of the three may be a footnote's mark or a small capital.
	samples := []glyph{first, middle, last}
	slices.SortStableFunc(samples, func(a, b glyph) int { return cmp.Compare(a.size, b.size) })
	typical := samples[1]
	return append(lines, layout.Line{
		Text:     p.spell(text, start, end),
		Left:     min(first.left, last.left), // Hebrew and Arabic end on the left
		Right:    max(first.right, last.right),
		Baseline: typical.baseline,
		Size:     typical.size,
	}), typical.degrees
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) || r == brokenWord }
