package understand

import (
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// mostCompared leaves each story enough of the model's context to be quoted from.
const mostCompared = 4

func (r *reading) inScope(s story.Story) bool { return r.selected[s.ID] }

// narrows reports whether the question's own words choose among stories.
func (r *reading) narrows() bool {
	return slices.ContainsFunc(r.marks, func(m mark) bool { return m.token != chapterToken })
}

// atHand returns the stories that a question which names none would be about.
func (r *reading) atHand() []story.Story {
	if r.earlier != nil && len(r.earlier.stories) > 0 {
		return r.earlier.stories
	}
	return r.storiesIn(r.scope)
}

// narrow keeps the stories of the scope that have any of the titles, and fit every other mark.
func (r *reading) narrow(intent *Intent, among []story.Story) {
	if !r.narrows() {
		return
	}
	var titled, ofAnyGenre []story.Story
	for _, m := range r.marks {
		switch {
		case m.token == chapterToken:
			continue
		case m.token == titleToken:
			titled = append(titled, m.stories...)
		case m.token == genreToken && r.has(anyGenre):
			ofAnyGenre = append(ofAnyGenre, m.stories...)
		default:
			among = common(among, m.stories)
		}
		if m.chip.Key != "" && !slices.Contains(intent.Chips, m.chip) {
			intent.Chips = append(intent.Chips, m.chip)
		}
	}
	if len(r.marked(genreToken)) > 0 && r.has(anyGenre) {
		among = common(among, ofAnyGenre)
	}
	if len(r.marked(titleToken)) > 0 {
		among = common(titled, among) // in the order of the question
	}
	intent.Scope.Stories, intent.Scope.None = idsOf(among), len(among) == 0
}

// common returns, once each, the stories that are also among the others.
func common(stories, others []story.Story) []story.Story {
	wanted := terms.NewSet(idsOf(others))
	return keeping(stories, func(s story.Story) bool {
		defer delete(wanted, s.ID)
		return wanted[s.ID]
	})
}

// unmet returns the reply to a question that names a story or an author that cannot be had.
func (r *reading) unmet(route story.Route) *story.Answer {
	for _, m := range r.marks {
		switch {
		case m.token == titleToken && len(m.stories) == 0:
			near, _ := nearTitles(m.name, r.storiesIn(r.scope))
			return notOnTheShelf(m.name, near)
		case m.token == titleToken && !slices.ContainsFunc(m.stories, r.inScope):
			return outsideTheSelection(m.name)
		case m.token == authorToken && len(m.stories) == 0 && route != story.RouteCatalogue:
			return noSuchAuthor(m.name)
		}
	}
	return nil
}

// chooseOne leaves exactly one story in the scope, or else asks which is meant.
func (r *reading) chooseOne(intent *Intent) {
	among := r.storiesIn(intent.Scope)
	switch {
	case len(among) == 0:
		intent.Settled = refusal("No story fits the filters.", nil)
	case len(among) == 1:
		intent.Scope.Stories = idsOf(among)
	case !r.narrows() && !intent.FollowUp && len(r.atHand()) == 1:
		r.follow(intent)
	default:
		intent.Settled = whichStory(among)
	}
}

// chooseSeveral leaves the stories to compare in the scope, or else asks for them.
func (r *reading) chooseSeveral(intent *Intent) {
	titles := r.marked(titleToken)
	switch earlier := r.atHand(); {
	case r.earlier == nil || len(r.earlier.stories) == 0:
	case len(titles) == 1 && len(earlier) == 1: // "How does it compare with …?"
		r.follow(intent)
		intent.Scope.Stories = slices.Compact(slices.Concat(idsOf(earlier), intent.Scope.Stories))
	case !r.narrows() && len(earlier) > 1:
		r.follow(intent)
	}
	among := r.storiesIn(intent.Scope)
	for _, title := range titles {
		if twins := common(title.stories, among); len(twins) > 1 && len(titles) > 1 {
			intent.Settled = whichStory(twins)
			return
		}
	}
	if len(among) < 2 || len(among) > mostCompared {
		intent.Settled = whichToCompare(r.storiesIn(r.scope))
		return
	}
	intent.Scope.Stories = idsOf(among)
}
