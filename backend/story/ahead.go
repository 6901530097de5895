package story

import "time"

// AheadPlan says what the chat model is to read ahead of any question.
type AheadPlan struct {
	Story        string `json:"story"` // an id or a title
	UntilChapter int    `json:"until_chapter,omitempty"`
	// Position is the byte to begin at.
	Position int `json:"position,omitempty"`
	// Nearby is for reading that nobody asked for. It takes only the chapter at Position
	// of a long story, and rests while the machine is on battery.
	Nearby bool `json:"nearby,omitempty"`
	// Since protects what has been used after it from being deleted to make room. Unset, it is now.
	Since time.Time `json:"-"`
}

// AheadReport tells what came of an AheadPlan.
type AheadReport struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Sections int    `json:"sections"`
	Ready    int    `json:"ready"` // those read earlier included
	// Full is set when the disk budget had no room for the rest.
	Full    bool    `json:"full,omitempty"`
	Tokens  int     `json:"tokens"`  // newly read
	Seconds float64 `json:"seconds"` // that they took
	Bytes   int64   `json:"bytes"`   // that the story now takes on disk
}
