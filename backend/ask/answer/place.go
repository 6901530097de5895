package answer

import (
	"fmt"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Place names what an intent searches, to follow "in" or "of". title is that of its first story.
func Place(intent understand.Intent, title string) string {
	scope := intent.Scope
	switch {
	case scope.MatchesNothing():
		return "the chosen stories, as no story fits the filters"
	case len(scope.Stories) == 0:
		return "your stories"
	case len(scope.Stories) > 1:
		return fmt.Sprintf("these %d stories", len(scope.Stories))
	}
	place := "“" + title + "”"
	switch chapters := intent.Chapters.Until(scope.UntilChapter); {
	case chapters.Last == 0:
	case chapters.First == 0:
		place += fmt.Sprintf(" up to chapter %d", chapters.Last)
	case chapters.First == chapters.Last:
		place = fmt.Sprintf("chapter %d of %s", chapters.First, place)
	default:
		place = fmt.Sprintf("chapters %d to %d of %s", chapters.First, chapters.Last, place)
	}
	if intent.Part != "" && intent.Route == story.RouteSummary {
		place = fmt.Sprintf("the %s of %s", intent.Part, place)
	}
	return place
}
