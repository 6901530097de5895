package story

// ReadingState says how far a person has got with a story.
type ReadingState string

// The reading states.
const (
	Unread   ReadingState = "unread"
	Reading  ReadingState = "reading"
	Finished ReadingState = "finished"
)
