package understand

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// OfOne reads a question that is asked of each story as it is asked of one of them.
// without is the question's own list of chips that were taken off.
func OfOne(ctx context.Context, catalogue Catalogue, each Intent, without []string, one story.Story) (Intent, error) {
	scope := story.Scope{Stories: []string{one.ID}, UntilChapter: each.Scope.UntilChapter}
	r := newShelf(catalogue, []story.Story{one}).newReading(story.Question{Text: each.Text, Scope: scope})
	// The stories are chosen by now, so whatever else looks like a filter is part of the question.
	r.isOff = func(key string) bool { return key != chapterKey || slices.Contains(without, key) }
	intent, err := r.interpret(ctx)
	switch intent.Route {
	case story.RouteSummary, story.RouteCatalogue, story.RouteCast, story.RouteMentions:
		return r.withLimit(intent), err
	}
	if intent.Chapters == (story.Chapters{}) && intent.Settled == nil || intent.Route != story.RoutePassages {
		intent = Intent{Route: story.RoutePassages, Text: each.Text, Scope: scope}
	}
	return r.withLimit(intent), err
}
