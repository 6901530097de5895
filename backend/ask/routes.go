package ask

import (
	"context"
	"maps"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// route is a way to answer.
type route struct {
	// gather does all but the chat model's work. place names where it looks, to follow "in".
	gather func(ctx context.Context, q question, place string) (answer.Task, error)
	// searches is set if gather runs the small encoders, and writes if its task runs the chat model.
	searches, writes bool
	// kept answers take long to write, so the library keeps them.
	kept bool
	// ofShelf routes have an answer even where no story fits the scope.
	ofShelf bool
}

// routes maps each route that package understand can choose to what answers it.
func routes() map[story.Route]route {
	return map[story.Route]route{
		story.RoutePassages:  {gather: passages, searches: true, writes: true},
		story.RouteMore:      {gather: more, searches: true, writes: true},
		story.RouteCompare:   {gather: comparison, searches: true, writes: true},
		story.RouteSummary:   {gather: summary, writes: true, kept: true},
		story.RouteMentions:  {gather: mentions},
		story.RouteStories:   {gather: rankedStories, searches: true},
		story.RouteCast:      {gather: characters},
		story.RouteCatalogue: {gather: facts, ofShelf: true},
		story.RouteEach:      {gather: offerTable, ofShelf: true},
		story.RouteHelp:      {gather: settled, ofShelf: true},
	}
}

// Routes lists every route.
func Routes() []story.Route { return slices.Sorted(maps.Keys(routes())) }

// route is that of help for any question whose reading has settled it, such as a title that is not on the shelf.
func (q question) route() route {
	if q.Settled != nil {
		return routes()[story.RouteHelp]
	}
	r := routes()[q.Route]
	switch {
	case q.Route == story.RouteMentions && q.Match == understand.MatchMeaning:
		r = route{gather: mentionsByMeaning, searches: true}
	case q.Route == story.RouteStories && q.Like != "":
		r = route{gather: storiesLike, ofShelf: true}
	case !q.asked.Quote || !r.writes:
	case q.Route == story.RoutePassages:
		r.writes = false
	default:
		r = route{gather: unquotable, ofShelf: true}
	}
	return r
}

// gather needs the CPU if the route searches.
func (q question) gather(ctx context.Context) (task answer.Task, err error) {
	if q.route().ofShelf {
		return q.route().gather(ctx, q, "")
	}
	var outline story.Document
	if len(q.Scope.Stories) == 1 {
		if outline, err = q.library.Outline(ctx, q.Scope.Stories[0]); err != nil {
			return task, err
		}
	}
	place := answer.Place(q.Intent, outline)
	if q.Scope.MatchesNothing() {
		return answer.Ready(answer.NotFound(place, nil)), nil
	}
	if q.route().searches {
		if q.finder, err = q.newFinder(ctx); err != nil {
			return task, err
		}
	}
	return q.route().gather(ctx, q, place)
}

func settled(_ context.Context, q question, _ string) (answer.Task, error) {
	return answer.Ready(*q.Settled), nil
}

func offerTable(context.Context, question, string) (answer.Task, error) {
	return help("That asks something of each story in turn, which may take a while."), nil
}

func unquotable(context.Context, question, string) (answer.Task, error) {
	return help("No one quotation answers that. Ask it of the chat model, or ask about one event or person."), nil
}

func facts(ctx context.Context, q question, _ string) (answer.Task, error) {
	reply, err := catalogue.Answer(ctx, q.library, q.Intent)
	return answer.Ready(reply), err
}

func help(text string) answer.Task {
	return answer.Ready(story.Answer{Kind: story.KindHelp, Text: text})
}
