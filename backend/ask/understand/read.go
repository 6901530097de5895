package understand

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Read works out what q asks for. earlier is the chat so far, oldest first.
func Read(ctx context.Context, catalogue Catalogue, q story.Question, earlier []story.Turn) (Intent, error) {
	q, stories, err := check(ctx, catalogue, q)
	if err != nil {
		return Intent{}, err
	}
	return newShelf(catalogue, stories).read(ctx, q, earlier)
}

// reading is one question on its way to an intent.
type reading struct {
	*shelf
	sentence
	q        story.Question
	scope    story.Scope // as it was given
	selected terms.Set   // the ids in it
	earlier  *memory     // nil if there is nothing to follow
	views    []shape     // the first is the whole question, less its politeness
	// isOff reports whether the words of the chip with some key are to be read as ordinary words.
	isOff func(key string) bool
	// What the chapter mark and the length mark say.
	chapters match
	length   Length
}

func (s *shelf) newReading(q story.Question) *reading {
	return &reading{
		shelf: s, sentence: sentence{typed: q.Text, words: wordsOf(q.Text)}, q: q, scope: q.Scope,
		selected: terms.NewSet(idsOf(s.storiesIn(q.Scope))),
		isOff:    func(key string) bool { return key != "" && slices.Contains(q.Without, key) },
	}
}

func (s *shelf) read(ctx context.Context, q story.Question, earlier []story.Turn) (Intent, error) {
	r := s.newReading(q)
	if !r.isOff(earlierKey) && !q.Each {
		r.earlier = r.remember(earlier)
	}
	intent, err := r.interpret(ctx)
	return s.withLimit(intent), err
}

// withLimit lets the answer about one story say how far it goes. The limit is not enforced by this.
func (s *shelf) withLimit(intent Intent) Intent {
	if len(intent.Scope.Stories) == 1 {
		intent.Scope.UntilChapter = cmp.Or(s.catalogue.Limit(intent.Scope.Stories[0]).Chapter, intent.Scope.UntilChapter)
	}
	return intent
}

func (r *reading) interpret(ctx context.Context) (Intent, error) {
	q := r.q
	r.refreshViews()
	switch {
	case r.asksForMore() && !q.Each:
		return r.readMore(ctx)
	case r.isSmallTalk():
		return Intent{Route: story.RouteHelp, Scope: q.Scope, Settled: r.help()}, nil
	}
	route, err := r.markAll(ctx)
	if err == nil {
		route, err = r.aboutSomebody(ctx, route)
	}
	if err != nil {
		return Intent{}, err
	}
	if route == story.RouteMore {
		return r.readMore(ctx)
	}
	intent := Intent{Route: route, Scope: q.Scope}
	if intent.Settled = r.unmet(route); intent.Settled != nil {
		return intent, nil
	}
	r.narrow(&intent, r.storiesIn(q.Scope))
	if r.asksSameAgain() {
		err = r.readSameAgain(ctx, &intent)
	} else {
		err = r.readRequest(ctx, &intent)
	}
	if err != nil {
		return Intent{}, err
	}
	return intent, r.locate(ctx, &intent)
}

// refreshViews must follow any change to the marks.
func (r *reading) refreshViews() { r.views = r.shape().views() }

// has reports whether any view of the question matches a cue.
func (r *reading) has(c cue) bool {
	return slices.ContainsFunc(r.views, func(view shape) bool { return c.matches(view.text) })
}

func (r *reading) find(c cue) match {
	for _, view := range r.views {
		if found := view.find(c); found != nil {
			return found
		}
	}
	return nil
}

// readRequest fills in what the route needs to know.
func (r *reading) readRequest(ctx context.Context, intent *Intent) error {
	switch intent.Route {
	case story.RouteHelp:
		intent.Settled = r.help()
	case story.RouteEach:
		intent.Text = r.askedOfEach()
	case story.RouteCatalogue:
		r.readFacts(intent)
		r.followFacts(intent)
	case story.RouteStories:
		intent.Text = r.sought()
	case story.RouteSummary:
		r.readSummary(intent)
	case story.RouteCompare:
		r.readComparison(intent)
	case story.RouteMentions:
		intent.Text = r.mentioned()
		return r.followMentions(ctx, intent)
	case story.RoutePassages:
		intent.Text = r.remainder()
		return r.readFollowUp(ctx, intent)
	}
	return nil
}

// locate makes sure of the stories and chapters that the route will index.
func (r *reading) locate(ctx context.Context, intent *Intent) error {
	hasChapters := len(r.marked(chapterToken)) > 0 || intent.Chapters != story.Chapters{}
	switch {
	case intent.Route == story.RouteCompare:
		r.chooseSeveral(intent)
		return r.placeInEach(ctx, intent)
	case intent.Route == story.RouteSummary, intent.Route == story.RouteCast, hasChapters && intent.Route != story.RouteStories:
		r.chooseOne(intent)
	}
	if intent.Settled != nil || len(intent.Scope.Stories) != 1 {
		return nil
	}
	return r.placeInStory(ctx, intent)
}
