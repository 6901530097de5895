package setfit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"storyshelf/backend/genre/setfit/internal/gemm"
)

// Head is a multinomial logistic regression. It has a row for each class: a
// weight for each of a vector's values, and then a bias.
type Head [][]float32

// Point is a labelled vector.
type Point struct {
	Vector []float32
	Class  int
	Weight float64 // against the others of its class
}

// Scores returns each class's log-probability, but for a constant.
func (h Head) Scores(vector []float32) []float32 {
	scores := make([]float32, len(h))
	for class, row := range h {
		scores[class] = dot(vector, row) + row[len(vector)]
	}
	return scores
}

// Probabilities returns each class's probability.
func (h Head) Probabilities(vector []float32) []float32 {
	scores := h.Scores(vector)
	softmax(scores)
	return scores
}

// Sharpen multiplies every score, which changes confidence and never the order.
func (h Head) Sharpen(factor float64) {
	for _, row := range h {
		scale(row, float32(factor))
	}
}

// FitHead fits a head in which every class counts the same, however many points
// it has. decay is the penalty on half the squared weights, beside the mean loss.
func FitHead(points []Point, classes int, decay float64) Head {
	problem := newRegression(points, classes, decay)
	settings := optimize.Settings{MajorIterations: 200, GradientThreshold: 2e-5}
	// The only error is a line search that float32 can take no further. The
	// result is then the best point so far, as it is otherwise.
	result, _ := optimize.Minimize(problem.forOptimizer(), make([]float64, classes*problem.inputs.Columns), &settings, &optimize.LBFGS{})
	return slices.Collect(slices.Chunk(convert[float32](result.X), problem.inputs.Columns))
}

// regression is the objective that FitHead minimises.
type regression struct {
	points  []Point
	shares  []float32   // of the loss, for each point
	inputs  gemm.Matrix // each vector, and a 1 for the bias
	packed  gemm.Packed
	classes int
	decay   float64
}

func newRegression(points []Point, classes int, decay float64) regression {
	r := regression{points: points, classes: classes, decay: decay, inputs: gemm.New(len(points), len(points[0].Vector)+1)}
	totals := map[int]float64{}
	for _, p := range points {
		totals[p.Class] += p.Weight
	}
	for i, p := range points {
		r.shares = append(r.shares, float32(p.Weight/totals[p.Class]/float64(len(totals))))
		row := r.inputs.Row(i)
		copy(row, p.Vector)
		row[len(p.Vector)] = 1
	}
	r.packed = gemm.Pack(r.inputs)
	return r
}

func (r regression) at(x []float64) (loss float64, gradient []float64) {
	width := r.inputs.Columns
	excess := gemm.Product(r.inputs, gemm.Pack(gemm.Of(r.classes, width, convert[float32](x)).T()))
	for i, p := range r.points {
		row := excess.Row(i)
		softmax(row)
		loss -= float64(r.shares[i]) * math.Log(float64(row[p.Class]))
		row[p.Class]--
		scale(row, r.shares[i])
	}
	gradient = convert[float64](gemm.Product(excess.T(), r.packed).Data())
	for i, weight := range x {
		if isBias := i%width == width-1; !isBias {
			loss += r.decay * weight * weight / 2
			gradient[i] += r.decay * weight
		}
	}
	return loss, gradient
}

// forOptimizer relies on gonum asking for the loss at a point before its gradient.
func (r regression) forOptimizer() optimize.Problem {
	var latest []float64
	return optimize.Problem{
		Func: func(x []float64) (loss float64) { loss, latest = r.at(x); return loss },
		Grad: func(gradient, _ []float64) { copy(gradient, latest) },
	}
}

func convert[To, From float32 | float64](values []From) []To {
	converted := make([]To, len(values))
	for i, v := range values {
		converted[i] = To(v)
	}
	return converted
}
