package understand

import (
	"slices"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// mostCompared leaves each story enough of the model's context to be quoted from.
const mostCompared = 4

func (r *reading) isSelected(s story.Story) bool {
	return !r.q.Scope.MatchesNothing() && (len(r.q.Scope.Stories) == 0 || slices.Contains(r.q.Scope.Stories, s.ID))
}

// atHand returns the stories that a question which names none would be about.
func (r *reading) atHand() []story.Story {
	if r.earlier != nil && len(r.earlier.stories) > 0 {
		return r.earlier.stories
	}
	return r.storiesIn(r.q.Scope)
}

// unmet returns the reply to a question that names a story or an author that cannot be had.
func (r *reading) unmet() *story.Answer {
	for _, t := range r.parse.Named(story.ChipStory) {
		if len(t.Stories) == 0 {
			near, _ := r.names.Nearest(t.Label, wording.TitleOf)
			return notOnTheShelf(t.Label, near)
		}
		if !slices.ContainsFunc(t.Stories, r.isSelected) && r.parse.Request != likeRequest {
			return outsideTheSelection(t.Label)
		}
	}
	for _, t := range r.parse.Named(story.ChipAuthor) {
		if len(t.Stories) == 0 {
			near, _ := r.names.Nearest(t.Label, wording.AuthorOf)
			return noSuchAuthor(t.Label, near)
		}
	}
	return nil
}

// narrow keeps the stories of the selection, or of the earlier answer, that meet the question's conditions.
func (r *reading) narrow() {
	conditions := r.parse.Conditions()
	if r.leansOnEarlier(conditions) {
		r.follow()
	}
	switch among := r.Scope; {
	case r.parse.Request == likeRequest:
		conditions = r.takeModel(conditions)
	case r.Route == story.RouteCatalogue:
		r.Facts = Facts{Ask: Fact(r.parse.Request.Detail()), Most: r.parse.Number(), Among: among, OfThose: r.FollowUp}
		if r.Facts.Most == 0 && r.parse.Request.OfAll() {
			r.Facts.Most = len(r.stories)
		}
		conditions = r.takeAttribute(conditions)
		r.Facts.Conditions = conditions
	}
	for _, c := range conditions {
		kept := c.Keep(r.storiesIn(r.Scope))
		r.Scope.Stories, r.Scope.None = lookup.IDs(kept), len(kept) == 0
		for _, name := range c.Names {
			chip := name.Chip()
			if c.Denied {
				chip.Label = "not " + chip.Label
			}
			if !slices.Contains(r.Chips, chip) {
				r.Chips = append(r.Chips, chip)
			}
		}
	}
}

func namesStories(c wording.Condition) bool { return c.Has(story.ChipStory) && !c.Denied }

// takeAttribute tells "Is it a mystery?", which asks about a genre, from a question that chooses by one.
func (r *reading) takeAttribute(conditions []wording.Condition) []wording.Condition {
	isCensus := r.Facts.Ask == FactList || r.Facts.Ask == FactCount
	isOfOne := len(r.storiesIn(r.Scope)) == 1 && (!isCensus || r.FollowUp)
	if !isOfOne && !slices.ContainsFunc(conditions, namesStories) {
		return conditions
	}
	return slices.DeleteFunc(conditions, func(c wording.Condition) bool {
		attribute, isAttribute := attributes[c.Names[0].Kind]
		if isAttribute && isCensus {
			r.Facts.Ask = attribute
		}
		return isAttribute && (isCensus || attribute == r.Facts.Ask || attribute == FactState)
	})
}

const likeRequest wording.Request = "stories/like"

// takeModel finds the story that others are to resemble, which is no condition on them.
func (r *reading) takeModel(conditions []wording.Condition) []wording.Condition {
	models := r.atHand()
	if at := slices.IndexFunc(conditions, namesStories); at >= 0 {
		models = conditions[at].Names[0].Stories
		conditions = slices.Delete(conditions, at, at+1)
	}
	if len(models) != 1 {
		r.Settled = whichStory(models)
		return nil
	}
	if r.Like, r.Scope = models[0].ID, r.q.Scope; slices.Equal(r.Scope.Stories, []string{r.Like}) {
		r.Scope = story.Scope{} // Selected alone, it can only be the model.
	}
	return conditions
}

// chooseOne leaves exactly one story in the scope, or else asks which is meant.
func (r *reading) chooseOne() {
	switch among := r.storiesIn(r.Scope); {
	case len(among) == 0:
		r.Settled = refusal("No story fits the filters.", nil)
	case len(among) == 1:
		r.Scope.Stories = lookup.IDs(among)
	case len(r.parse.Conditions()) == 0 && len(r.atHand()) == 1:
		r.follow()
	default:
		r.Settled = whichStory(among)
	}
}

// chooseSeveral leaves the stories to compare in the scope, or else asks for them.
func (r *reading) chooseSeveral() {
	titles, named := r.parse.Named(story.ChipStory), r.Scope.Stories
	if r.earlier != nil && len(titles) == 1 && len(r.earlier.stories) == 1 { // "How does it compare with …?"
		r.follow()
		r.Scope.Stories = slices.Compact(slices.Concat(r.Scope.Stories, named))
	}
	for _, title := range titles {
		if len(title.Stories) > 1 && len(titles) > 1 {
			r.Settled = whichStory(title.Stories)
			return
		}
	}
	if among := r.storiesIn(r.Scope); len(among) < 2 || len(among) > mostCompared {
		r.Settled = whichToCompare(r.storiesIn(r.q.Scope))
	} else if len(r.Scope.Stories) == 0 {
		r.Scope.Stories = lookup.IDs(among)
	}
}
