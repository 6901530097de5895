package understand

import (
	"slices"
	"strings"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// Facts is a question for the catalogue, about the stories in an Intent's scope.
type Facts struct {
	Ask Fact
	// Most is how many of the longest, shortest, newest or oldest are wanted; 0 means one.
	Most int
	// Conditions have narrowed the scope already, and are here to be said back.
	Conditions []wording.Condition
	// Among is the scope before they narrowed it. A count is only as sure as the tags of all of these.
	Among story.Scope
	// OfThose is set if Among is the stories of the earlier answer.
	OfThose bool
}

// Fact is a kind of thing that the catalogue knows.
type Fact string

// The facts, as the examples of package wording name them.
const (
	FactList     Fact = "list"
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
	FactChapterLengths  Fact = "chapter-lengths"
	FactLongestChapter  Fact = "longest-chapter"
	FactShortestChapter Fact = "shortest-chapter"
)

func (f Fact) takesChapters() bool {
	return f == FactLength || f == FactStats || strings.Contains(string(f), "chapter")
}

// isOfOne reports whether a fact can only be told of one story at a time.
func (f Fact) isOfOne() bool { return f.takesChapters() && f != FactLength }

// attributes gives the fact that settles whether one story meets a kind of condition.
var attributes = map[story.ChipKind]Fact{
	story.ChipAuthor: FactAuthors, story.ChipGenre: FactGenres, story.ChipLabel: FactLabels, story.ChipLength: FactLength, story.ChipState: FactState,
}

func (f Fact) isOfSeveral() bool {
	return slices.Contains([]Fact{FactList, FactCount, FactAverage, FactLongest, FactShortest, FactNewest, FactOldest}, f)
}
