package story

const (
	// MentionsShown keeps a saved chat, and the page, to a size that can be read.
	MentionsShown = 500
	// CountsSaid is how many stories an answer's own words give the count of.
	CountsSaid = 5
)

// Occurrences count a word or a phrase. They are never cut, as citations may be.
type Occurrences struct {
	Total   int            `json:"total"`
	Stories []CountInStory `json:"stories"` // those that have any, most first
	Forms   []Tally        `json:"forms"`   // commonest first
}

// CountInStory is how often something occurs in one story.
type CountInStory struct {
	StoryID string `json:"story_id"`
	Title   string `json:"title"`
	Count   int    `json:"count"`
}
