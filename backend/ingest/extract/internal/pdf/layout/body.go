package layout

import (
	"cmp"
	"math"
	"slices"
)

// body is how the bulk of a document is set.
type body struct {
	size  float64
	pitch float64 // from one baseline of a paragraph to the next
	width float64 // of a full line
}

func measureBody(pages []Page) body {
	sizes := map[float64]int{}
	for _, line := range slices.Concat(pages...) {
		sizes[nearestHalf(line.Size)] += len(line.Text)
	}
	b := body{size: commonest(sizes)}

	pitches := map[float64]int{}
	var widths []float64
	for _, page := range pages {
		for i, line := range page {
			if !sameSize(line.Size, b.size) {
				continue
			}
			widths = append(widths, line.Right-line.Left)
			// In dialogue most lines open a paragraph, so count only those that cannot.
			if i > 0 && line.Baseline > page[i-1].Baseline && runsOn(page[i-1].Text, line.Text) {
				pitches[nearestHalf(line.Baseline-page[i-1].Baseline)]++
			}
		}
	}
	const usualLeading = 1.2
	b.pitch = cmp.Or(commonest(pitches), usualLeading*b.size)
	if slices.Sort(widths); len(widths) > 0 {
		b.width = widths[len(widths)*9/10]
	}
	return b
}

// A heading is at least one step up a type scale, such as 14 points over 12.
func (b body) isLarger(size float64) bool  { return size > 1.12*b.size }
func (b body) isSmaller(size float64) bool { return size < 0.93*b.size }

// isGap reports whether two baselines are further apart than those of a paragraph.
func (b body) isGap(distance, size float64) bool {
	return distance > b.pitch*max(1, size/b.size)+0.25*size
}

func sameSize(a, b float64) bool { return math.Abs(a-b) <= 0.07*max(a, b) }

func nearestHalf(x float64) float64 { return math.Round(2*x) / 2 }

// commonest returns the key with the highest count, and the least such key in a tie.
func commonest(counts map[float64]int) float64 {
	var best float64
	for key, count := range counts {
		if count > counts[best] || count == counts[best] && key < best {
			best = key
		}
	}
	return best
}
