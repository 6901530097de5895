package understand

import (
	"context"

	"storyshelf/backend/story"
)

// onlyStory is a catalogue of one, which spares a table reading the whole list for each row.
type onlyStory struct {
	Catalogue
	story story.Story
}

func (o onlyStory) Stories(context.Context) ([]story.Story, error) {
	return []story.Story{o.story}, nil
}

// OfOne reads a question that is asked of each story as it is asked of one of them.
func OfOne(ctx context.Context, catalogue Catalogue, each story.Intent, one story.Story) (story.Intent, error) {
	scope := story.Scope{Stories: []string{one.ID}, UntilChapter: each.Scope.UntilChapter}
	intent, err := Read(ctx, onlyStory{catalogue, one}, story.Question{Text: each.Text, Scope: scope}, nil)
	switch intent.Route {
	case story.RouteSummary, story.RouteCatalogue, story.RouteCast, story.RouteMentions:
		return intent, err
	}
	if intent.Chapters == (story.Chapters{}) && intent.Settled == nil || intent.Route != story.RoutePassages {
		intent = story.Intent{Route: story.RoutePassages, Text: each.Text, Scope: scope}
	}
	return intent, err
}
