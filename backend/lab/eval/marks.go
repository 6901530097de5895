package eval

import "encoding/json"

// Mark is what a saved run keeps of one question.
type Mark struct {
	Story    string `json:"story"`
	Question string `json:"question"`
	Answer   string `json:"answer"`
	// Figures are those that the question bears on, by their names in a report's JSON.
	Figures map[string]float64 `json:"figures"`
}

// Marks returns what is saved of some answers.
func Marks(results []Result) (marks []Mark) {
	for _, result := range results {
		var alone Report
		alone.Add(result)
		marks = append(marks, Mark{result.Question.Story, result.Question.Text, result.Answer.Text, figuresOf(alone)})
	}
	return marks
}

// Mark takes the reading, in words, for the answer.
func (r TitleResult) Mark(reading string) Mark {
	var alone TitleReport
	alone.Add(r)
	return Mark{r.Title, r.Text, reading, figuresOf(alone)}
}

// Mark takes the reading, in words, for the answer.
func (r RouteResult) Mark(reading string) Mark {
	var alone RouteReport
	alone.Add(r)
	return Mark{r.Story, r.Text, reading, figuresOf(alone)}
}

// Mark is that of the whole story's summary.
func (r SummaryResult) Mark() Mark {
	var alone SummaryReport
	alone.Add(r)
	return Mark{r.Story, summaryRequest, r.Summary.Text, figuresOf(alone.Summary)}
}

// figuresOf reads a report on one question by way of its JSON, so that a new figure is saved and compared with no more code.
func figuresOf(report any) map[string]float64 {
	var fields map[string]Mean
	data, _ := json.Marshal(report)   // it holds only numbers and text
	_ = json.Unmarshal(data, &fields) // a field that is no Mean is left with no count
	figures := map[string]float64{}
	for name, mean := range fields {
		if mean.Count > 0 {
			figures[name] = mean.Value
		}
	}
	return figures
}
