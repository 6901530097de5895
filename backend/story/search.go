package story

// Search looks for stories in a scope.
type Search struct {
	Text      string `json:"text"`
	ByMeaning bool   `json:"by_meaning"`
	Scope     Scope  `json:"scope"`
	// ToPlace is as for a Question.
	ToPlace bool `json:"to_place,omitempty"`
}

// Found holds the best of the stories that a Search found, best first.
type Found struct {
	Matches []Match `json:"matches"`
	Total   int     `json:"total"`
	// Notes say what spoiler limits kept from the search.
	Notes []string `json:"notes,omitempty"`
	// CanPassPlace is set if only the search's ToPlace kept some text from it.
	CanPassPlace bool `json:"can_pass_place,omitempty"`
}

// Match is a story, with the lines that a Search found it by.
type Match struct {
	StoryID string `json:"story_id"`
	Lines   []Line `json:"lines"`
}

// Line is a passage, with the places in the story's text where the words stand.
type Line struct {
	Passage
	Marks []Span `json:"marks"`
}

// Marked returns the words of its first mark, or all of them if it has none.
func (l Line) Marked() string {
	if len(l.Marks) == 0 {
		return l.Text
	}
	return l.Text[l.Marks[0].Start-l.Start : l.Marks[0].End-l.Start]
}
