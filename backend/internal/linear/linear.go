// Package linear is logistic regression over named features.
package linear

import (
	"hash/crc32"
	"math"
	"slices"
)

// unit is the weight that one step of a cell's int8 stands for.
const unit = 1.0 / 24

// Model tells classes apart. Its fields are exported so that it can be stored.
type Model struct {
	Classes []string
	// Cells are sorted, and each packs a feature's hash, a class and a weight, so that a stored model needs no indexing.
	Cells []uint64
}

func key(feature string) uint64 { return uint64(crc32.ChecksumIEEE([]byte(feature))) << 16 }

// Chances returns the probability of each of the Classes.
func (m Model) Chances(features []string) []float64 {
	scores := make([]float64, len(m.Classes))
	for _, feature := range features {
		k := key(feature)
		for at, _ := slices.BinarySearch(m.Cells, k); at < len(m.Cells) && m.Cells[at]&^0xffff == k; at++ {
			scores[uint8(m.Cells[at]>>8)] += unit * float64(int8(m.Cells[at]))
		}
	}
	return softmax(scores)
}

// Likeliest returns the class with the best of the Chances, and that chance.
func (m Model) Likeliest(features []string) (class string, chance float64) {
	chances := m.Chances(features)
	chance = slices.Max(chances)
	return m.Classes[slices.Index(chances, chance)], chance
}

func softmax(scores []float64) []float64 {
	best, sum := slices.Max(scores), 0.0
	for i := range scores {
		scores[i] = math.Exp(scores[i] - best)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
	return scores
}
