package understand

import (
	"storyshelf/backend/story"
)

// Intent is what a question asks for, as read without the chat model.
type Intent struct {
	Route story.Route
	// Text is what is left to search for, or to put to the model. It stands alone:
	// the words that became chips are gone, and a follow-up names its person. It is
	// empty when a summary is of the plot, or a comparison is of nothing in particular.
	Text string
	// Scope is the question's own, in story ids, narrowed by Chips and never widened.
	Scope    story.Scope
	Chips    []story.Chip
	FollowUp bool
	// Chapters lie within Scope's one story and its chapter limit, or begin in each story of a comparison.
	Chapters story.Chapters
	Part     Part
	Form     Form
	// SoFar is set on a summary that is to stop at the reading place, unless it names Chapters.
	SoFar bool
	// Match says how Text is looked for, on the mentions route.
	Match Match
	// Like is the story that others are to resemble, on the stories route. Text is then empty.
	Like string
	// Facts is set on the catalogue route.
	Facts Facts
	// Other is a second way to read the question, and Notes say what this one leaves out.
	Other *story.Other
	Notes []string
	// Settled is the whole reply where reading the question was enough: a title
	// that is not on the shelf, a chapter past the limit, "which story?", help.
	Settled *story.Answer
}

// Part is a stretch of a story that is named by its place.
type Part string

// The parts. The zero value is no part in particular.
const (
	PartOpening Part = "opening"
	PartEnding  Part = "ending"
)

// Match is a way to look for the mentions of something.
type Match string

// The ways to match.
const (
	MatchForms   Match = "forms"   // the words, and their plain inflections
	MatchExact   Match = "exact"   // the words as they were typed
	MatchMeaning Match = "meaning" // passages that are about it, in any words
)
