package understand

import (
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// aboutSomebody takes a question for one about events if it names somebody in the one selected story, and its route
// is a guess or would look at the shelf: "how does hart end up", "which one is blash", "does saltram have kids".
func (r *reading) aboutSomebody(ctx context.Context, route story.Route) (story.Route, error) {
	guessed := r.cuedRoute() == "" && (route == story.RouteSummary || route == story.RouteMentions)
	ofShelf := route == story.RouteStories || route == story.RouteCatalogue && len(r.marked(genreToken)) > 0
	if len(r.scope.Stories) != 1 || !guessed && !ofShelf || !interrogative.matches(r.views[0].text) {
		return route, nil
	}
	const enough = 8 // passages
	for i, w := range r.words {
		if shopTalk[w.meant] || everyday[w.meant] || !r.isFree(run{i, i + 1}) {
			continue
		}
		lines, _, err := r.catalogue.SearchPhrases(ctx, []string{w.plain}, vector.Filter{StoryIDs: r.scope.Stories}, 1, enough)
		if err != nil {
			return route, err
		}
		inLowerCase := func(line story.Line) bool {
			return len(line.Marks) == 0 || line.Marked() != terms.Capitalised(line.Marked())
		}
		if len(lines) > 0 && !slices.ContainsFunc(lines, inLowerCase) {
			r.unmark(genreToken)
			r.refreshViews()
			return story.RoutePassages, nil
		}
	}
	return route, nil
}

var interrogative = cueOf(`^(who|whos|what|whats|which one|how|why|does|did|is|was)`)
