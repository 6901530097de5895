package understand

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// Read works out what q asks for. earlier is the chat so far, oldest first.
func Read(ctx context.Context, catalogue Catalogue, q story.Question, earlier []story.Turn) (Intent, error) {
	q, stories, err := check(ctx, catalogue, q)
	if err != nil {
		return Intent{}, err
	}
	s := newShelf(ctx, catalogue, stories, q.Scope.Stories)
	r, err := s.read(ctx, q, earlier)
	return r.Intent, errors.Join(err, s.err)
}

// OfOne reads a question that is asked of each story as it is asked of one of them.
// without is the question's own list of chips that were taken off.
func OfOne(ctx context.Context, catalogue Catalogue, each Intent, without []string, one story.Story) (Intent, error) {
	q := story.Question{Text: each.Text, Scope: story.Scope{Stories: []string{one.ID}, UntilChapter: each.Scope.UntilChapter}}
	// The stories are chosen by now, so whatever else looks like a filter is part of the question.
	r := &reading{shelf: newShelf(ctx, catalogue, []story.Story{one}, q.Scope.Stories), q: q}
	r.isOff = func(key string) bool { return key != chapterKey || slices.Contains(without, key) }
	err := r.interpret(ctx)
	isOfOne := slices.Contains([]story.Route{story.RouteSummary, story.RouteCatalogue, story.RouteCast, story.RouteMentions}, r.Route)
	if !isOfOne && (r.Route != story.RoutePassages || len(r.parse.Named(story.ChipChapter)) == 0) {
		r.Intent = Intent{Route: story.RoutePassages, Text: each.Text, Scope: r.Scope}
	}
	return r.Intent, errors.Join(err, r.err)
}

// reading is one question on its way to an intent.
type reading struct {
	*shelf
	Intent
	q       story.Question
	earlier *memory // nil if there is nothing to follow
	parse   wording.Parse
	// isOff reports whether the words of the chip with some key are to be read as ordinary words.
	isOff func(key string) bool
}

func (s *shelf) read(ctx context.Context, q story.Question, earlier []story.Turn) (*reading, error) {
	r := &reading{shelf: s, q: q, isOff: func(key string) bool { return slices.Contains(q.Without, key) }}
	if !r.isOff(earlierKey) && !q.Each {
		r.earlier = r.remember(earlier)
	}
	return r, r.interpret(ctx)
}

func (r *reading) interpret(ctx context.Context) (err error) {
	if err = r.choose(); err != nil {
		return err
	}
	switch r.Route, r.Scope = r.parse.Request.Route(), r.q.Scope; {
	case r.parse.Request == wording.Again:
		err = r.readAgain(ctx)
	case r.Route == story.RouteMore:
		err = r.readMore(ctx)
	case r.Route == story.RouteHelp:
		r.Settled = help(r.parse.Request.Detail() == "thanks")
	default:
		if r.Settled = cmp.Or(r.unmet(), r.unanswerable()); r.Settled == nil {
			r.narrow()
			err = errors.Join(r.readRequest(ctx), r.locate(ctx))
		}
	}
	// The answer about one story can then say how far it goes. The limit is not enforced by this.
	if len(r.Scope.Stories) == 1 {
		r.Scope.UntilChapter = cmp.Or(r.catalogue.Limit(r.Scope.Stories[0]).Chapter, r.Scope.UntilChapter)
	}
	return err
}

// readRequest fills in what the route needs to know.
func (r *reading) readRequest(ctx context.Context) (err error) {
	switch p := r.parse; r.Route {
	case story.RouteEach:
		r.Text = p.OfEach()
	case story.RouteStories:
		r.Text = p.Subject()
	case story.RouteSummary:
		r.SoFar = isSoFar(p)
		// Text is empty for a plot, however it was asked for, so that one kept summary serves.
		if r.Part, r.Form = partOf(p), formOf(p); p.Request.Detail() == "question" {
			r.Text = p.Remainder()
		}
	case story.RouteCompare:
		if r.Part, r.Text = partOf(p), p.Subject(); r.Text != "" && !p.Has("compare contrast") {
			r.Text = p.SpeltOut()
		}
	case story.RouteMentions:
		r.Text, r.Match = p.Subject(), r.match()
		if strings.ContainsAny(r.Text, `"“”`) {
			r.Settled = advice("I count one word or phrase at a time. Ask for each in turn.", nil)
		}
		if r.Match == MatchForms { // "how often does Karen's name appear"
			r.Text = strings.TrimSuffix(strings.TrimSuffix(r.Text, "'s"), "’s")
		}
		if r.FollowUp && r.Match != MatchExact {
			r.Text, err = r.rewordBy(ctx, withPerson)
		}
	case story.RoutePassages:
		if r.Text = p.Remainder(); r.FollowUp {
			r.Text, err = r.rewordBy(ctx, standAlone)
		}
	}
	return err
}

// match leaves a word's other forms out of a count only if the question plainly asks for that.
func (r *reading) match() Match {
	p := r.parse
	guessed := Match(cmp.Or(p.Request.Detail(), string(MatchForms)))
	switch {
	case r.q.As != "":
	case slices.ContainsFunc(p.Tokens, func(t wording.Token) bool { return t.Quoted && t.Role == wording.Subject }):
		return MatchExact
	case guessed == MatchExact && !p.Has("word words phrase term expression string exact exactly literal literally verbatim only"):
		return MatchForms
	}
	return guessed
}

// partOf returns the end of a story that a question is about, unless it is about both.
func partOf(p wording.Parse) Part {
	ending := p.Has("end ends ended ending endings conclusion conclude concludes finish finishes finale denouement resolution wrap wraps") || p.Has("turn turns") && p.Has("out")
	switch opening := p.Has("open opens opening openings begin begins beginning beginnings start starts"); {
	case ending && !opening:
		return PartEnding
	case opening && !ending:
		return PartOpening
	}
	return ""
}
