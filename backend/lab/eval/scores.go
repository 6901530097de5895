package eval

// Scores are a report on all the questions, and one on each kind of them.
type Scores struct {
	Report
	Kinds map[string]Report `json:"kinds,omitempty"`
	Saved
}

// Score sums up a run.
func Score(results []Result) Scores {
	byKind := map[string][]Result{}
	for _, result := range results {
		if kind := result.Question.Kind; kind != "" {
			byKind[kind] = append(byKind[kind], result)
		}
	}
	scores := Scores{Report: reportOn(results), Kinds: map[string]Report{}}
	for kind, some := range byKind {
		scores.Kinds[kind] = reportOn(some)
	}
	return scores
}

func reportOn(results []Result) (r Report) {
	for _, result := range results {
		r.Add(result)
	}
	if r.Cached.Value == 1 {
		r.TotalMS = Mean{} // Only the answers that needed no model were timed.
	}
	return r
}
