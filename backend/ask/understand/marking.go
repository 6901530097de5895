package understand

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// markAll marks what the question names, and returns its route. The two depend on each
// other: "the snow man" is a title in "summarise the snow man" because that makes it a
// request about a story. So every possible title is tried first, and the doubtful ones then let go.
func (r *reading) markAll(ctx context.Context) (story.Route, error) {
	r.markNames(nil)
	known := r.namings()
	namings := keeping(slices.Concat(known, r.strangeNamings(known)), func(n naming) bool { return !r.isOff(n.chip.Key) })
	route := r.routeWith(namings)
	if len(namings) == 0 || r.asksSameAgain() && !slices.ContainsFunc(namings, r.mayBeInEarlierStory) {
		return route, nil
	}
	for _, requested := range []bool{true, false} {
		if requested && !isAboutWholeStories(route) {
			continue
		}
		standing, err := r.standing(ctx, namings, requested)
		if err != nil {
			return route, err
		}
		if len(standing) < len(namings) {
			route = r.routeWith(standing)
		}
		if namings = standing; isAboutWholeStories(route) {
			break
		}
	}
	if route == story.RouteStories {
		// In "stories like Cinderella", the title is the subject.
		r.routeWith(keeping(namings, func(n naming) bool { return len(n.stories) > 0 && !slices.ContainsFunc(n.stories, r.inScope) }))
	}
	return route, nil
}

// markNames marks some titles, and whatever the other words may name.
func (r *reading) markNames(titles []naming) {
	r.marks = nil
	for _, title := range titles {
		r.marks = append(r.marks, title.mark)
	}
	r.markChapters()
	r.markTags()
	r.markLength()
	r.markAuthor()
	slices.SortFunc(r.marks, func(a, b mark) int { return a.from - b.from })
	r.negateFilters()
	r.refreshViews()
}

// routeWith returns the route that some titles give, and leaves marked only what chooses stories on it.
func (r *reading) routeWith(titles []naming) story.Route {
	r.markNames(titles)
	route, marks := r.route(), len(r.marks)
	// "Is it a mystery?" asks about a genre, and does not choose by it.
	if route == story.RouteCatalogue && r.has(askedOfOne) {
		r.unmark(genreToken, lengthToken, authorToken)
		return route
	}
	isToldWithin := route == story.RoutePassages && len(r.scope.Stories) == 1 && r.has(oneOfAGenre)
	if len(r.marked(genreToken)) > 0 && route != story.RouteCatalogue && (!r.has(tagUse) || isToldWithin) {
		r.unmark(genreToken)
	}
	// "Summarise it in under 100 words" is about the answer's length.
	if route != story.RouteCatalogue && route != story.RouteStories && !r.has(lengthOfStories) {
		r.unmark(lengthToken)
	}
	// "Did she find anything by chance?" names no author.
	if route == story.RoutePassages {
		r.marks = keeping(r.marks, func(m mark) bool { return m.token != authorToken || len(m.stories) > 0 || r.at(m.from).capital })
	}
	if len(r.marks) == marks {
		return route
	}
	r.refreshViews()
	return r.route()
}

var (
	askedOfOne      = cueOf(`^(is|was|does|would|call|say|class|consider) {it}`)
	oneOfAGenre     = cueOf(`GENRE {story}`)
	lengthOfStories = cueOf(`({story}|{stories}|GENRE|AUTHOR)( (that|is|are|of))* LENGTH`)
)

// addFilter marks words that choose among stories, unless their chip was taken off.
func (r *reading) addFilter(m mark, kind story.ChipKind) {
	m.chip = story.Chip{Kind: kind, Key: string(kind) + ":" + m.name, Label: m.name}
	if r.isOff(m.chip.Key) {
		return
	}
	r.marks = append(r.marks, m)
}
