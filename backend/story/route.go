package story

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
