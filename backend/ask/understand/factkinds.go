package understand

import "storyshelf/backend/story"

// Facts is a question for the catalogue, about the stories in an Intent's scope.
type Facts struct {
	Ask Fact
	// Most is how many of the longest, shortest, newest or oldest are wanted; 0 means one.
	Most int

	// The rest has narrowed the scope already, and is here to be said back.
	Genres []string
	// AnyGenre is set for "horror or fantasy"; without it a story has all of Genres.
	AnyGenre bool
	Authors  []string
	Label    string
	Length   Length
	// Among is the scope before the question's words narrowed it. A count is
	// only as sure as the tags of all of these, the ones left out included.
	Among story.Scope
	// Stranger is an author who was asked for and is not among the stories.
	Stranger string
	// NearAuthors are the names most like Stranger's.
	NearAuthors []string
}

// Fact is a kind of thing that the catalogue knows.
type Fact string

// The facts. The zero value lists the stories.
const (
	FactList     Fact = ""
	FactCount    Fact = "count"
	FactAuthors  Fact = "authors"
	FactGenres   Fact = "genres"
	FactLabels   Fact = "labels"
	FactChapters Fact = "chapters"
	FactLength   Fact = "length"
	FactAverage  Fact = "average"
	FactLongest  Fact = "longest"
	FactShortest Fact = "shortest"
	FactNewest   Fact = "newest"
	FactOldest   Fact = "oldest"
	FactAdded    Fact = "added"
	FactState    Fact = "state"

	// These are of one story.
	FactStats           Fact = "stats"
	FactChapterLengths  Fact = "chapter lengths"
	FactLongestChapter  Fact = "longest chapter"
	FactShortestChapter Fact = "shortest chapter"
)

// Length is a range of word counts, both ends included. A zero end is open.
type Length struct {
	Min, Max int
	// Said is the range in words: "under 5,000 words".
	Said string
}

// Holds reports whether a story of so many words lies in the range.
func (l Length) Holds(words int) bool {
	return words >= l.Min && (l.Max == 0 || words <= l.Max)
}
