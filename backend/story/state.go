package story

import "strings"

// ReadingState says how far a person has got with a story.
type ReadingState string

// The reading states.
const (
	Unread   ReadingState = "unread"
	Reading  ReadingState = "reading"
	Finished ReadingState = "finished"
)

// ParseState returns the reading state that a person means by name.
func ParseState(name string) (ReadingState, error) {
	switch state := ReadingState(strings.ToLower(name)); state {
	case Unread, Reading, Finished:
		return state, nil
	}
	return "", Errorf(CodeInvalid, "“%s” is no reading state; choose unread, reading or finished.", name)
}
