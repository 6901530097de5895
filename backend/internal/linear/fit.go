package linear

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Lessons gathers the examples that a Model is fitted to. The zero value has none.
type Lessons struct {
	classes  []string
	keys     []uint64
	places   map[uint64]int // in keys
	examples []example
}

type example struct {
	features []int
	class    int
}

// Add notes that some features belong to a class.
func (l *Lessons) Add(class string, features []string) {
	if !slices.Contains(l.classes, class) {
		l.classes = append(l.classes, class)
	}
	if l.places == nil {
		l.places = map[uint64]int{}
	}
	e := example{make([]int, len(features)), slices.Index(l.classes, class)}
	for i, feature := range features {
		k := key(feature)
		place, met := l.places[k]
		if !met {
			place, l.places[k], l.keys = len(l.keys), len(l.keys), append(l.keys, k)
		}
		e.features[i] = place
	}
	l.examples = append(l.examples, e)
}

// Fit returns the same model whenever it is given the same lessons.
func (l *Lessons) Fit() Model {
	// Leaving features out at random keeps a model from leaning on any one. Steps shrink as
	// a weight is used (AdaGrad), so that a rare word is learned from its few examples.
	const passes, rate, leftOut, negligible = 4, 0.45, 0.2, 0.003
	classes, random := len(l.classes), rand.New(rand.NewPCG(1, 1))
	weights, used := make([]float64, len(l.keys)*classes), make([]float64, len(l.keys)*classes)
	var kept []int
	for range passes {
		for _, i := range random.Perm(len(l.examples)) {
			excess := make([]float64, classes)
			kept = slices.DeleteFunc(append(kept[:0], l.examples[i].features...), func(int) bool { return random.Float64() < leftOut })
			for _, feature := range kept {
				for class := range excess {
					excess[class] += weights[feature*classes+class]
				}
			}
			softmax(excess)[l.examples[i].class]--
			for class, slope := range excess {
				for i := 0; i < len(kept) && math.Abs(slope) > negligible; i++ {
					at := kept[i]*classes + class
					used[at] += slope * slope
					weights[at] -= rate * slope / math.Sqrt(0.3+used[at])
				}
			}
		}
	}
	const slightest = 4 // steps; smaller weights are most of the model, and change nothing
	m := Model{Classes: l.classes}
	for i, weight := range weights {
		if steps := math.Round(weight * (1 - leftOut) / unit); math.Abs(steps) >= slightest {
			m.Cells = append(m.Cells, l.keys[i/classes]|uint64(i%classes)<<8|uint64(uint8(int8(max(-127, min(127, steps))))))
		}
	}
	slices.Sort(m.Cells)
	return m
}
