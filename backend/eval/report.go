package eval

import "storyshelf/backend/story"

// Report sums up results. A figure that no question bears on is left out.
type Report struct {
	Model     string `json:"model,omitempty"`
	Questions int    `json:"questions"`

	PassagesHoldAnswer Mean `json:"passages_hold_answer,omitzero"` // of the explicit questions
	RougeL             Mean `json:"rouge_l,omitzero"`
	AnswerWordRecall   Mean `json:"answer_word_recall,omitzero"`
	Right              Mean `json:"right,omitzero"` // of the questions with key phrases
	RightParaphrased   Mean `json:"right_paraphrased,omitzero"`
	NotFound           Mean `json:"not_found,omitzero"`
	UncachedTokens     Mean `json:"uncached_prompt_tokens,omitzero"`
	OutputTokens       Mean `json:"output_tokens,omitzero"`
	PassagesMS         Mean `json:"passages_ms,omitzero"`
	FirstTokenMS       Mean `json:"first_token_ms,omitzero"`
	TotalMS            Mean `json:"total_ms,omitzero"`
}

// Mean is an average, with the number of values behind it.
type Mean struct {
	Value float64 `json:"mean"`
	Count int     `json:"count"`
}

func (m *Mean) add(value float64) {
	m.Count++
	m.Value += (value - m.Value) / float64(m.Count)
}

func (m *Mean) tally(yes bool) {
	if yes {
		m.add(1)
	} else {
		m.add(0)
	}
}

// Add counts one more result.
func (r *Report) Add(result Result) {
	q, answer := result.Question, result.Answer
	r.Questions++
	if q.Explicit {
		r.PassagesHoldAnswer.tally(result.Held)
	}
	if answer.Kind == "" {
		return
	}
	r.Model = answer.Model
	r.NotFound.tally(answer.Kind == story.KindNotFound)
	r.RougeL.add(bestOf(q.Answers, answer.Text, rougeL))
	r.AnswerWordRecall.add(bestOf(q.Answers, answer.Text, wordRecall))
	if len(q.Accept) > 0 {
		r.Right.tally(q.Accepts(answer.Text))
		if q.Paraphrased {
			r.RightParaphrased.tally(q.Accepts(answer.Text))
		}
	}
	r.UncachedTokens.add(float64(answer.PromptTokens - answer.CachedTokens))
	r.OutputTokens.add(float64(answer.OutputTokens))
	ms := answer.Timings
	r.PassagesMS.add(ms.Understand + ms.Embed + ms.Retrieve + ms.Select)
	r.FirstTokenMS.add(ms.FirstToken)
	r.TotalMS.add(ms.Total)
}
