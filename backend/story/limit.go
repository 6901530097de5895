package story

import "slices"

// LimitChoice asks for a spoiler limit. The zero value asks for none.
type LimitChoice struct {
	Chapter int  `json:"chapter,omitempty"`
	Follow  bool `json:"follow,omitempty"` // the reading place
}

// LimitSource says what a Limit comes from.
type LimitSource string

// The sources of a limit.
const (
	LimitOfStory LimitSource = "story"
	LimitOfPlace LimitSource = "place" // the story's, while that follows the reading place
	LimitOfChat  LimitSource = "chat"  // given with a question, and kept by its chat
)

// Limit is how much of a story may be told. The zero value is no limit.
type Limit struct {
	StoryID string      `json:"story_id"`
	Source  LimitSource `json:"source"`
	// End is the byte from which the text is withheld, and Chapter the last that begins before it.
	End     int `json:"end"`
	Chapter int `json:"chapter"`
	// MidChapter is set when the rest of that chapter is withheld too.
	MidChapter bool `json:"mid_chapter,omitempty"`
	// AtEnd is set when only back matter is left.
	AtEnd bool `json:"-"`
}

// At returns the limit moved to a byte of a text with some chapters.
func (l Limit) At(end int, chapters []Chapter) Limit {
	last := slices.IndexFunc(chapters, func(c Chapter) bool { return c.End >= end })
	if last < 0 {
		last = len(chapters) - 1
	}
	l.End, l.Chapter, l.MidChapter = min(end, chapters[last].End), last+1, end < chapters[last].End
	l.AtEnd = !l.MidChapter && l.Chapter == len(chapters)
	return l
}

// DrawsOnText reports whether an answer may tell of what stories say, and not only of what they are.
func (a Answer) DrawsOnText() bool {
	return a.Kind != KindHelp && a.Kind != KindCatalogue || len(a.Chapters) > 0 || a.Stats != nil
}

// SawPast reports whether an answer drew on a story while more of it could be told than a limit allows.
func (a Answer) SawPast(limit Limit) bool {
	if !a.DrawsOnText() || !slices.Contains(a.About(), limit.StoryID) && !a.promptMayHold(limit.StoryID) {
		return false
	}
	if a.Limits == nil && a.Scope.UntilChapter > 0 { // saved in library format 5
		return a.Scope.UntilChapter > limit.Chapter || a.Scope.UntilChapter == limit.Chapter && limit.MidChapter
	}
	return !slices.ContainsFunc(a.Limits, func(then Limit) bool { return then.StoryID == limit.StoryID && then.End <= limit.End })
}

// promptMayHold goes by the scope for a turn of library format 5, whose trace names no stories.
func (a Answer) promptMayHold(storyID string) bool {
	switch {
	case a.Trace != nil && a.Trace.Stories != nil:
		return slices.Contains(a.Trace.Stories, storyID)
	case a.Model == "" || a.Rows != nil:
		return false
	}
	return len(a.Scope.Stories) == 0 || slices.Contains(a.Scope.Stories, storyID)
}
