package eval

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/stat"

	"storyshelf/backend/story"
)

// Comparison sets run B against run A, on the questions that both asked.
type Comparison struct {
	Questions int                   `json:"questions"`
	Unpaired  int                   `json:"unpaired"` // asked in only one, and left out
	Figures   map[string]Difference `json:"figures"`
	// Won and Lost are the questions on which B did better and worse.
	Won  []Change `json:"won"`
	Lost []Change `json:"lost"`
}

// Difference is one figure, over the questions that bear on it in both runs.
type Difference struct {
	A     float64 `json:"a"`
	B     float64 `json:"b"`
	Mean  float64 `json:"difference"` // B less A
	Count int     `json:"count"`
	// StandardError is that of the paired differences. One question has none.
	StandardError *float64 `json:"standard_error,omitempty"`
}

// Change is a question whose score moved.
type Change struct {
	Story    string  `json:"story"`
	Question string  `json:"question"`
	Figure   string  `json:"figure"`
	A        float64 `json:"a"`
	B        float64 `json:"b"`
	AnswerA  string  `json:"answer_a"`
	AnswerB  string  `json:"answer_b"`
}

// Compare pairs the questions of two runs.
func Compare(a, b []Mark) (Comparison, error) {
	pairs := paired(a, b)
	c := Comparison{Questions: len(pairs), Unpaired: len(a) + len(b) - 2*len(pairs), Figures: map[string]Difference{}, Won: []Change{}, Lost: []Change{}}
	values := map[string][][2]float64{}
	for _, pair := range pairs {
		for name, before := range pair[0].Figures {
			if after, both := pair[1].Figures[name]; both {
				values[name] = append(values[name], [2]float64{before, after})
			}
		}
		switch change := changeOf(pair[0], pair[1]); cmp.Compare(change.B, change.A) {
		case 1:
			c.Won = append(c.Won, change)
		case -1:
			c.Lost = append(c.Lost, change)
		}
	}
	if len(values) == 0 {
		return c, story.Errorf(story.CodeInvalid, "The two runs have scored no question in the same way; compare runs of the same questions.")
	}
	for name, pairs := range values {
		c.Figures[name] = differenceOf(pairs)
	}
	return c, nil
}

// paired goes by story and wording, as not every file has ids. A repeated question pairs in order.
func paired(a, b []Mark) (pairs [][2]Mark) {
	waiting := map[[2]string][]Mark{}
	for _, mark := range b {
		key := [2]string{mark.Story, mark.Question}
		waiting[key] = append(waiting[key], mark)
	}
	for _, mark := range a {
		if key := [2]string{mark.Story, mark.Question}; len(waiting[key]) > 0 {
			pairs, waiting[key] = append(pairs, [2]Mark{mark, waiting[key][0]}), waiting[key][1:]
		}
	}
	return pairs
}

// changeOf judges by the most telling figure that both marks have.
func changeOf(a, b Mark) Change {
	for _, name := range []string{"right_overall", "right", "rouge_l", "passages_overlap_evidence", "passages_hold_key_phrase", "passages_hold_answer"} {
		before, inA := a.Figures[name]
		if after, inB := b.Figures[name]; inA && inB {
			return Change{a.Story, a.Question, name, before, after, a.Answer, b.Answer}
		}
	}
	return Change{}
}

func differenceOf(pairs [][2]float64) Difference {
	var a, b, gains []float64
	for _, pair := range pairs {
		a, b, gains = append(a, pair[0]), append(b, pair[1]), append(gains, pair[1]-pair[0])
	}
	d := Difference{A: stat.Mean(a, nil), B: stat.Mean(b, nil), Mean: stat.Mean(gains, nil), Count: len(pairs)}
	if d.Count > 1 {
		d.StandardError = new(stat.StdDev(gains, nil) / math.Sqrt(float64(d.Count)))
	}
	return d
}
