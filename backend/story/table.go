package story

import "slices"

// Row is one story's part in a question that is asked of each.
type Row struct {
	StoryID string   `json:"story_id"`
	Title   string   `json:"title"`
	Passage *Passage `json:"passage,omitempty"` // the best one, known before the answer
	Answer  *Answer  `json:"answer,omitempty"`  // nil until its turn has come
	// Error says why this story could not be asked, in place of Answer.
	Error string `json:"error,omitempty"`
}

// Done reports whether the row has had its turn.
func (r Row) Done() bool { return r.Answer != nil || r.Error != "" }

// WithRows returns a table with some of its rows replaced, or begins one with them.
func WithRows(table, changed []Row) []Row {
	if table == nil {
		return slices.Clone(changed)
	}
	for _, row := range changed {
		if at := slices.IndexFunc(table, func(old Row) bool { return old.StoryID == row.StoryID }); at >= 0 {
			table[at] = row
		}
	}
	return table
}

// Estimate is the work in a question that is asked of each story.
type Estimate struct {
	Stories  int     `json:"stories"`
	Answered int     `json:"answered"` // by an earlier run, which this one resumes
	Seconds  float64 `json:"seconds"`
}
