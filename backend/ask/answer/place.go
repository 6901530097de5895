package answer

import (
	"fmt"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Place names what an intent searches, to follow "in" or "of". doc is its story, if it has only one.
func Place(intent understand.Intent, doc story.Document) string {
	scope := intent.Scope
	switch {
	case scope.MatchesNothing():
		return "the chosen stories, as no story fits the filters"
	case len(scope.Stories) == 0:
		return "your stories"
	case len(scope.Stories) > 1:
		return fmt.Sprintf("these %d stories", len(scope.Stories))
	}
	place := "“" + doc.Title + "”"
	switch chapters := intent.Chapters.Until(scope.UntilChapter); {
	case chapters.Last == 0:
	case chapters.First == 0:
		place += " up to " + numbering.Told(doc).Name(chapters.Last)
	default:
		place = numbering.Told(doc).Run(chapters.First, chapters.Last) + " of " + place
	}
	if intent.Part != "" && intent.Route == story.RouteSummary {
		place = fmt.Sprintf("the %s of %s", intent.Part, place)
	}
	return place
}
