package eval

import (
	"context"

	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Reading is as much of an Intent as explains a miss.
type Reading struct {
	Route    story.Route  `json:"route"`
	FollowUp bool         `json:"follow_up"`
	Text     string       `json:"understood"`
	Scope    story.Scope  `json:"scope"`
	Chips    []story.Chip `json:"chips,omitempty"`
	Settled  string       `json:"settled,omitempty"`
}

func readingOf(intent understand.Intent) Reading {
	reading := Reading{Route: intent.Route, FollowUp: intent.FollowUp, Text: intent.Text, Scope: intent.Scope, Chips: intent.Chips}
	if intent.Settled != nil {
		reading.Settled = intent.Settled.Text
	}
	return reading
}

// RouteResult is how one wording went.
type RouteResult struct {
	quiz.Wording
	Got Reading `json:"got"`
}

// Right reports whether the wording took its route. Being a follow-up is marked
// on the passages route alone, where nothing else would show a lost thread.
func (r RouteResult) Right() bool {
	marked := r.Route == story.RoutePassages && r.FollowUp != nil
	return r.Got.Route == r.Route && (!marked || *r.FollowUp == r.Got.FollowUp)
}

// Route reads a wording. The turn before it has no answer's text, as no chat model is asked.
func Route(ctx context.Context, s *shelf.Shelf, w quiz.Wording) (RouteResult, error) {
	var earlier []story.Turn
	if w.Earlier != "" {
		q := askOf(w.Story, w.Earlier)
		intent, err := read(ctx, s, q, nil)
		if err != nil {
			return RouteResult{}, err
		}
		earlier = []story.Turn{{Question: q, Answer: story.Answer{
			Kind: story.KindPassages, Route: intent.Route, Scope: intent.Scope, Chips: intent.Chips, Understood: intent.Text,
		}}}
	}
	intent, err := read(ctx, s, askOf(w.Story, w.Text), earlier)
	return RouteResult{w, readingOf(intent)}, err
}

// read tells how a question would be understood after some earlier turns.
func read(ctx context.Context, s *shelf.Shelf, q story.Question, earlier []story.Turn) (understand.Intent, error) {
	view, err := spoiler.Open(ctx, s.Library, s.Vectors, q, earlier)
	if err != nil {
		return understand.Intent{}, err
	}
	return understand.Read(ctx, view, q, earlier)
}

// RouteReport gives the share of wordings that were read rightly.
type RouteReport struct {
	Questions int                  `json:"questions"`
	Right     Mean                 `json:"right"`
	Routes    map[story.Route]Mean `json:"routes"` // by the route that was expected
	Saved
}

// Add counts one more result.
func (r *RouteReport) Add(result RouteResult) {
	if r.Routes == nil {
		r.Routes = map[story.Route]Mean{}
	}
	r.Questions++
	r.Right.tally(result.Right())
	route := r.Routes[result.Route]
	route.tally(result.Right())
	r.Routes[result.Route] = route
}
