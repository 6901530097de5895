package story

// Guide is what the notes on a story tell of it, as far as it may be told.
type Guide struct {
	StoryID string `json:"story_id"`
	Title   string `json:"title"`
	// SoFar ends at the reading place or the spoiler limit, and dwells on what came last.
	SoFar    []Claim          `json:"so_far"`
	Outline  []OutlineChapter `json:"outline"`
	Synopsis []Claim          `json:"synopsis"`
	Pitch    []Claim          `json:"pitch"`
	// Coverage counts the words that have a note, among those that may be told.
	Coverage Coverage `json:"coverage"`
	// Ready is set when the chat model has nothing left to read of them.
	Ready bool `json:"ready"`
	// SecondsLeft is how long the rest should take, and 0 if the model's speed is not known yet.
	SecondsLeft float64 `json:"seconds_left,omitempty"`
	// Notes say what the guide leaves out. Each is a sentence.
	Notes []string `json:"notes,omitempty"`
}

// OutlineChapter is what happens in one chapter.
type OutlineChapter struct {
	Chapter int `json:"chapter"`
	// Heading is empty in a story that is not divided.
	Heading   string  `json:"heading,omitempty"`
	Sentences []Claim `json:"sentences"`
}
