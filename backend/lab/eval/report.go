package eval

import (
	"cmp"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

// Report sums up results. A figure that no question bears on is left out.
type Report struct {
	Model     string `json:"model,omitempty"`
	Questions int    `json:"questions"`

	PassagesHoldAnswer Mean `json:"passages_hold_answer,omitzero"` // of the explicit questions
	RougeL             Mean `json:"rouge_l,omitzero"`
	AnswerWordRecall   Mean `json:"answer_word_recall,omitzero"`
	Right              Mean `json:"right,omitzero"` // of the questions with key phrases
	RightParaphrased   Mean `json:"right_paraphrased,omitzero"`
	RightOverall       Mean `json:"right_overall,omitzero"` // of those and the unanswerable ones
	PassagesHoldPhrase Mean `json:"passages_hold_key_phrase,omitzero"`
	NotFound           Mean `json:"not_found,omitzero"`
	UncachedTokens     Mean `json:"uncached_prompt_tokens,omitzero"`
	OutputTokens       Mean `json:"output_tokens,omitzero"`
	PassagesMS         Mean `json:"passages_ms,omitzero"`
	FirstTokenMS       Mean `json:"first_token_ms,omitzero"`
	TotalMS            Mean `json:"total_ms,omitzero"`
	// Cached is the share of the model's replies that it wrote in an earlier run. They are left out of the two times above.
	Cached Mean `json:"cached,omitzero"`

	NotFoundAnswerable   Mean `json:"not_found_answerable,omitzero"`
	NotFoundParaphrased  Mean `json:"not_found_paraphrased,omitzero"` // of the answerable ones
	NotFoundUnanswerable Mean `json:"not_found_unanswerable,omitzero"`
	// OtherRoute counts the questions that were neither answered from passages nor refused by them.
	OtherRoute Mean `json:"other_route,omitzero"`

	// Of the explicit questions with evidence, by the first citation. Having none is a miss.
	CitationInEvidence         Mean `json:"citation_in_evidence,omitzero"`
	CitationInEvidenceAnswered Mean `json:"citation_in_evidence_answered,omitzero"`
	CitationOverlapsEvidence   Mean `json:"citation_overlaps_evidence,omitzero"`

	// Of all the questions with evidence.
	PassagesOverlapEvidence    Mean `json:"passages_overlap_evidence,omitzero"`
	PassagesOverlapParaphrased Mean `json:"passages_overlap_evidence_paraphrased,omitzero"`
}

// Add counts one more result.
func (r *Report) Add(result Result) {
	q, answer := result.Question, result.Answer
	r.Questions++
	if !q.Unanswerable {
		r.addPassages(result)
	}
	if answer.Kind == "" { // only the passages were asked for
		return
	}
	r.Model = cmp.Or(answer.Model, r.Model)
	r.addCost(answer)
	r.OtherRoute.tally(answer.Route != "" && answer.Route != story.RoutePassages)
	r.NotFound.tally(result.Refused())
	if q.Unanswerable || len(q.Accept) > 0 {
		r.RightOverall.tally(result.Right())
	}
	if q.Unanswerable {
		r.NotFoundUnanswerable.tally(result.Refused())
		return
	}
	r.NotFoundAnswerable.tally(result.Refused())
	if q.Paraphrased {
		r.NotFoundParaphrased.tally(result.Refused())
	}
	r.addWords(result)
	r.addCitation(result)
}

func (r *Report) addPassages(result Result) {
	q := result.Question
	if q.Explicit && len(q.Answers) > 0 {
		r.PassagesHoldAnswer.tally(result.Held)
	}
	if len(q.Accept) > 0 && q.Kind != quiz.KindYesOrNo {
		r.PassagesHoldPhrase.tally(result.HeldPhrase)
	}
	if len(result.Gold) > 0 {
		overlap := result.Gold.Overlaps(result.Passages...)
		r.PassagesOverlapEvidence.tally(overlap)
		if q.Paraphrased {
			r.PassagesOverlapParaphrased.tally(overlap)
		}
	}
}

func (r *Report) addWords(result Result) {
	q, text := result.Question, scoredText(result.Answer)
	if len(q.Answers) > 0 {
		r.RougeL.add(bestOf(q.Answers, text, rougeL))
		r.AnswerWordRecall.add(bestOf(q.Answers, text, wordRecall))
	}
	if len(q.Accept) > 0 {
		r.Right.tally(result.Right())
		if q.Paraphrased {
			r.RightParaphrased.tally(result.Right())
		}
	}
}

// scoredText is empty for a refusal, which names a title that may have the answer's words.
func scoredText(answer story.Answer) string {
	if answer.Kind == story.KindNotFound {
		return ""
	}
	return answer.Text
}

func (r *Report) addCitation(result Result) {
	if !result.Question.Explicit || len(result.Gold) == 0 {
		return
	}
	citations := result.Answer.Citations
	r.CitationInEvidence.tally(result.CitesGold())
	r.CitationOverlapsEvidence.tally(len(citations) > 0 && result.Gold.Overlaps(citations[0]))
	if !result.Refused() {
		r.CitationInEvidenceAnswered.tally(result.CitesGold())
	}
}

func (r *Report) addCost(answer story.Answer) {
	r.UncachedTokens.add(float64(answer.PromptTokens - answer.CachedTokens))
	r.OutputTokens.add(float64(answer.OutputTokens))
	ms := answer.Timings
	r.PassagesMS.add(ms.Understand + ms.Embed + ms.Retrieve + ms.Select)
	if answer.Model != "" {
		r.Cached.tally(answer.Cached)
	}
	if answer.Cached {
		return
	}
	if ms.FirstToken > 0 {
		r.FirstTokenMS.add(ms.FirstToken)
	}
	r.TotalMS.add(ms.Total)
}
