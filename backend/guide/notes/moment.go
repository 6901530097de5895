package notes

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"storyshelf/backend/internal/terms"
)

//go:embed moment.txt
var momentList string

var momentOf = sync.OnceValue(func() map[string]float64 {
	weights := map[string]float64{}
	for line := range strings.Lines(momentList) {
		first, words, _ := strings.Cut(line, " ")
		if weight, err := strconv.ParseFloat(first, 64); err == nil {
			for _, stem := range terms.Stems(words) {
				weights[stem] = weight
			}
		}
	}
	return weights
})

// Moment tells how much a sentence is likely to matter to the plot: 1 as a rule, less for gestures and scenery, and 4 or more for a death or a marriage.
func Moment(text string) float64 {
	weights := []float64{0, 0}
	for term := range terms.Content(text) {
		weights = append(weights, momentOf()[term])
	}
	slices.Sort(weights)
	moment := 1 + weights[len(weights)-1] + weights[len(weights)-2]/2
	if weights[0] < 0 {
		moment /= 2
	}
	return moment
}
