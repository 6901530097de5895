package quiz

import (
	"io/fs"
	"slices"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Wording is one way to ask for something, with the route that it should take.
type Wording struct {
	Text    string      `json:"question"`
	Route   story.Route `json:"route"`
	Story   string      `json:"story,omitempty"`   // the title that is selected as the scope
	Earlier string      `json:"earlier,omitempty"` // the question before it
	// FollowUp is nil where either reading would do.
	FollowUp *bool `json:"follow_up,omitempty"`

	// The rest say what the result must be, where the route is not enough.
	Fact understand.Fact `json:"fact,omitempty"`
	// Stories are the titles that the answer is about, and nil for the whole selection.
	Stories  []string         `json:"stories,omitempty"`
	Most     int              `json:"most,omitempty"`
	Subject  string           `json:"subject,omitempty"`
	Match    understand.Match `json:"match,omitempty"`
	Like     string           `json:"like,omitempty"`
	Chapters []int            `json:"chapters,omitempty"`
	Declined bool             `json:"declined,omitempty"`
}

// ReadWordings returns the wordings in a file.
func ReadWordings(folder fs.FS, name string) ([]Wording, error) {
	return readLines[Wording](folder, name)
}

func (w Wording) fault() string {
	routes := []story.Route{
		story.RoutePassages, story.RouteCatalogue, story.RouteStories, story.RouteSummary, story.RouteCast,
		story.RouteMentions, story.RouteCompare, story.RouteMore, story.RouteEach, story.RouteHelp,
	}
	if w.Text == "" || !slices.Contains(routes, w.Route) {
		return "lacks its question or a known route; add them"
	}
	return ""
}
