package bench

import (
	"fmt"
	"math"
	"strings"
)

// Plot draws lines on axes that begin at zero.
type Plot struct {
	X, Y  string
	Lines []Line
}

// Line is a named run of x and y.
type Line struct {
	Name   string
	Points [][2]float64
}

// add puts a point on the last line, or on a new one if that has another name.
func (p *Plot) add(name string, x, y float64) {
	if len(p.Lines) == 0 || p.Lines[len(p.Lines)-1].Name != name {
		p.Lines = append(p.Lines, Line{Name: name})
	}
	last := &p.Lines[len(p.Lines)-1]
	last.Points = append(last.Points, [2]float64{x, y})
}

// Tick is a mark on an axis, at a percentage of its length.
type Tick struct {
	At    float64
	Label string
}

// Ticks returns the marks of axis 0 (x) or 1 (y).
func (p Plot) Ticks(axis int) (ticks []Tick) {
	step, count := p.scale(axis)
	for i := range count + 1 {
		ticks = append(ticks, Tick{100 * float64(i) / float64(count), fmt.Sprintf("%.6g", float64(i)*step)})
	}
	return ticks
}

// Path returns a line's points as percentages of the axes.
func (p Plot) Path(line Line) string {
	var path strings.Builder
	for _, point := range line.Points {
		for axis, value := range point {
			step, count := p.scale(axis)
			fmt.Fprintf(&path, "%.2f ", 100*value/step/float64(count))
		}
	}
	return path.String()
}

// scale returns a round step, and how many of them reach the largest value.
func (p Plot) scale(axis int) (step float64, count int) {
	const mostSteps = 8
	largest := 1e-3
	for _, line := range p.Lines {
		for _, point := range line.Points {
			largest = max(largest, point[axis])
		}
	}
	unit := math.Pow(10, math.Floor(math.Log10(largest/mostSteps)))
	for _, times := range []float64{1, 2, 5, 10} {
		if step = times * unit; largest/step <= mostSteps {
			break
		}
	}
	return step, int(math.Ceil(largest / step))
}
