package story

import "slices"

// Route is the way in which a question is answered.
type Route string

// The routes.
const (
	RoutePassages  Route = "passages"  // a short answer from a few passages
	RouteCatalogue Route = "catalogue" // stored facts: counts, authors, chapters, genres
	RouteStories   Route = "stories"   // stories ranked by a subject
	RouteSummary   Route = "summary"   // a whole story, or chapters of it
	RouteCast      Route = "cast"
	RouteMentions  Route = "mentions" // every matching passage, in story order
	RouteCompare   Route = "compare"
	RouteMore      Route = "more" // the last answer, at greater length
	RouteEach      Route = "each"
	RouteHelp      Route = "help"
)

// Routes lists them all.
func Routes() []Route {
	return []Route{RoutePassages, RouteCatalogue, RouteStories, RouteSummary, RouteCast, RouteMentions, RouteCompare, RouteMore, RouteEach, RouteHelp}
}

// Part is a stretch of a story that is named by its place.
type Part string

// The parts. The zero value is no part in particular.
const (
	PartOpening Part = "opening"
	PartEnding  Part = "ending"
)

// Chapters is a run of chapters, both ends included. The zero value is all of them.
type Chapters struct{ First, Last int }

// Until returns the part of c that lies within a chapter limit, where 0 is no limit.
func (c Chapters) Until(limit int) Chapters {
	if limit > 0 && (c.Last == 0 || c.Last > limit) {
		c.Last = limit
	}
	return c
}

// Has reports whether a chapter is one of them.
func (c Chapters) Has(chapter int) bool {
	return chapter >= c.First && (c.Last == 0 || chapter <= c.Last)
}

// Intent is what a question asks for, as read without the chat model.
type Intent struct {
	Route Route
	// Text is what is left to search for, or to put to the model. It stands alone:
	// the words that became chips are gone, and a follow-up names its person. It is
	// empty when a summary is of the plot, or a comparison is of nothing in particular.
	Text string
	// Scope is the question's own, in story ids, narrowed by Chips and never widened.
	Scope    Scope
	Chips    []Chip
	FollowUp bool
	// Chapters lie within Scope's one story and its chapter limit, or begin in each story of a comparison.
	Chapters Chapters
	Part     Part
	// Facts is set on the catalogue route.
	Facts Facts
	// Settled is the whole reply where reading the question was enough: a title
	// that is not on the shelf, a chapter past the limit, "which story?", help.
	Settled *Answer
}

// Searches reports whether answering takes the small encoders.
func (i Intent) Searches() bool {
	return i.Settled == nil && slices.Contains([]Route{RoutePassages, RouteStories, RouteMentions, RouteCompare, RouteMore}, i.Route)
}

// Writes reports whether answering takes the chat model.
func (i Intent) Writes() bool {
	return i.Settled == nil && slices.Contains([]Route{RoutePassages, RouteSummary, RouteCompare, RouteMore}, i.Route)
}
