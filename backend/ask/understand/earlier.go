package understand

import (
	"context"
	"slices"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

const (
	earlierKey = string(story.ChipEarlier)
	// turnsRecalled bounds how far back a chain of follow-ups is read again.
	turnsRecalled = 8
)

// memory is the turn that a question may follow, as far as the present scope allows.
type memory struct {
	turn    story.Turn
	before  []story.Turn
	stories []story.Story // what it was about; none for the whole library
	// said is its answer, unless that may tell of something outside the present scope.
	said string
}

func (m *memory) wasCounted() bool {
	return m.turn.Answer.Route == story.RouteCatalogue || m.turn.Answer.Route == story.RouteMentions
}

// remember returns the last turn that asked something of its own, or nil if that was about other stories.
func (r *reading) remember(turns []story.Turn) *memory {
	for i, turn := range slices.Backward(turns) {
		answer := turn.Answer
		if answer.Route == story.RouteHelp || answer.Route == story.RouteMore {
			continue
		}
		about := subjectsOf(answer)
		m := &memory{turn: turn, before: turns[max(0, i-turnsRecalled):i], stories: r.selected(about)}
		if len(m.stories) == 0 && len(about) > 0 {
			return nil
		}
		citesOutside := slices.ContainsFunc(answer.Citations, func(p story.Passage) bool { return !r.isSelected(story.Story{ID: p.StoryID}) })
		if !citesOutside && len(about) == len(m.stories) && answer.Kind == story.KindPassages && answer.Route == story.RoutePassages {
			m.said = answer.Text
		}
		return m
	}
	return nil
}

func (r *reading) selected(ids []string) []story.Story {
	return slices.DeleteFunc(r.storiesOf(ids), func(s story.Story) bool { return !r.isSelected(s) })
}

// subjectsOf returns the ids of the stories that an answer turned out to be about.
func subjectsOf(answer story.Answer) []string {
	switch {
	case len(answer.Scope.Stories) == 1 || answer.Route == story.RouteCompare:
	case len(answer.Citations) > 0:
		return []string{answer.Citations[0].StoryID}
	case answer.Kind == story.KindCatalogue && len(answer.Stories) == 1:
		return []string{answer.Stories[0].ID}
	}
	return answer.Scope.Stories
}

// thoseOf returns the stories that an answer listed, or all that it counted if its list was cut.
func thoseOf(answer story.Answer) story.Scope {
	var ids []string
	for _, s := range answer.Stories {
		ids = append(ids, s.ID)
	}
	for _, p := range answer.Citations {
		ids = append(ids, p.StoryID)
	}
	// The one winner of a ranking is an "it", and "those" are its rivals.
	if len(ids) == 0 || len(ids) == 1 && answer.Route == story.RouteCatalogue || len(answer.Stories) >= story.MostListed || len(answer.Citations) >= story.MostListed {
		return answer.Scope
	}
	return story.Scope{Stories: ids}
}

// reread returns the earlier turn's reading, which a saved turn does not hold. It is read
// in the present scope, so that the turns before it can tell no more than they may now.
func (r *reading) reread(ctx context.Context) (*reading, error) {
	if r.earlier == nil {
		return &reading{}, nil
	}
	q := r.earlier.turn.Question
	if q.Scope = r.q.Scope; len(q.Scope.Stories) == 0 && len(r.earlier.turn.Question.Scope.Stories) > 0 {
		q.Scope.Stories = lookup.IDs(r.earlier.stories)
	}
	return r.read(ctx, q, r.earlier.before)
}

// isAboutSeveral reports whether "those", rather than "it", is what the question would follow.
func (r *reading) isAboutSeveral() bool {
	fact := Fact(r.parse.Request.Detail())
	ofOne := r.parse.Has("it its this that") && !fact.isOfSeveral() || fact.isOfOne()
	return r.parse.Has(those) && r.Route != story.RoutePassages || r.Route == story.RouteEach || r.Route == story.RouteStories || r.Route == story.RouteCatalogue && !ofOne
}

const those = "those these them they em"

func (r *reading) leansOnEarlier(conditions []wording.Condition) bool {
	switch at := slices.IndexFunc(conditions, namesStories); {
	case r.earlier == nil:
		return false
	case r.Route != story.RoutePassages:
		pointsBack := slices.ContainsFunc(r.parse.Tokens, func(t wording.Token) bool { return t.Is(those) && t.Role != wording.Subject })
		return at < 0 && (pointsBack || r.parse.At(0).Is("just only") && r.parse.Has("ones") || r.parse.Follows())
	case at >= 0 && !slices.Equal(lookup.IDs(conditions[at].Names[0].Stories), lookup.IDs(r.earlier.stories)):
		return false
	}
	goesOn := r.parse.At(0).Is("and but then") || r.parse.At(0).Is("what how") && r.parse.At(1).Is("about")
	return goesOn || r.parse.Follows() || loosePronoun(wording.Words(r.parse.Remainder())) >= 0
}

// follow keeps the earlier turn's stories.
func (r *reading) follow() {
	chip, stories := story.Chip{Kind: story.ChipEarlier, Key: earlierKey, Label: "Earlier question"}, r.earlier.stories
	if r.isAboutSeveral() {
		if answer := r.earlier.turn.Answer; answer.Kind == story.KindNotFound && answer.Route == story.RouteCatalogue {
			r.Settled = advice("The last answer listed no stories. Say which you mean.", nil)
		}
		listed := thoseOf(r.earlier.turn.Answer)
		stories, r.Scope.None = r.selected(listed.Stories), listed.None
	}
	if r.Scope.None {
		r.Scope.Stories = nil
	} else if len(stories) > 0 {
		r.Scope.Stories = lookup.IDs(stories)
	}
	if len(stories) == 1 {
		chip.Label = stories[0].Title
	}
	if !r.FollowUp {
		r.FollowUp, r.Chips = true, append(r.Chips, chip)
	}
}

func (r *reading) rewordBy(ctx context.Context, reword func(text string, earlier exchange) string) (string, error) {
	last, err := r.reread(ctx)
	return reword(r.Text, exchange{last.Text, r.earlier.said, r.earlier.turn.Answer.Named}), err
}

// readMore asks the earlier question again.
func (r *reading) readMore(ctx context.Context) error {
	if r.earlier == nil {
		r.Settled = nothingToAddTo()
		return nil
	}
	last, err := r.reread(ctx)
	r.Text, r.Part, r.Settled = last.Text, last.Part, last.Settled
	if r.follow(); len(r.Scope.Stories) == 1 {
		r.Chapters = last.Chapters
	}
	return err
}

// readAgain reads the earlier question with the names of this one in the place of its own.
func (r *reading) readAgain(ctx context.Context) error {
	last, err := r.reread(ctx)
	if err != nil || r.earlier == nil {
		r.Route, r.Settled = story.RouteHelp, nothingToAddTo()
		return err
	}
	q := last.q
	q.Text, q.As, q.Scope, q.Without = last.parse.WithNamesOf(r.parse), string(last.parse.Request), r.q.Scope, r.q.Without
	if len(last.parse.Unused()) > 0 {
		q.As = last.q.As // It is no more answerable than it was.
	}
	if len(r.parse.Conditions()) == 0 && len(r.earlier.stories) > 0 {
		q.Scope.Stories = lookup.IDs(r.earlier.stories) // Another chapter is one of the same story.
	}
	again, err := r.read(ctx, q, r.earlier.before)
	*r = *again
	r.Chips = slices.DeleteFunc(r.Chips, func(c story.Chip) bool { return c.Key == earlierKey })
	r.FollowUp, r.Chips = true, append(r.Chips, story.Chip{Kind: story.ChipEarlier, Key: earlierKey, Label: "Earlier question"})
	return err
}

// Thread returns the last answer to a question of its own, and each "Tell me more" since. Small talk is passed over.
func Thread(turns []story.Turn) []story.Answer {
	var thread []story.Answer
	for _, turn := range turns {
		if turn.Answer.Route == story.RouteHelp {
			continue
		}
		if turn.Answer.Route != story.RouteMore {
			thread = nil
		}
		if turn.Repeats == "" || len(thread) == 0 {
			thread = append(thread, turn.Answer)
		}
	}
	return thread
}
