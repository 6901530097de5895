package understand

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

const (
	earlierKey = "earlier"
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

// remember returns the last turn that asked something of its own, or nil if that was about other stories.
func (r *reading) remember(turns []story.Turn) *memory {
	for i, turn := range slices.Backward(turns) {
		answer := turn.Answer
		if answer.Route == story.RouteHelp || answer.Route == story.RouteMore {
			continue
		}
		about := r.storiesOf(subjectsOf(answer))
		m := &memory{turn: turn, before: turns[max(0, i-turnsRecalled):i], stories: keeping(about, r.inScope)}
		if len(m.stories) == 0 && len(subjectsOf(answer)) > 0 {
			return nil
		}
		citesOutside := slices.ContainsFunc(answer.Citations, func(p story.Passage) bool { return !r.inScope(story.Story{ID: p.StoryID}) })
		if !citesOutside && len(about) == len(m.stories) && answer.Kind == story.KindPassages && answer.Route == story.RoutePassages {
			m.said = answer.Text
		}
		return m
	}
	return nil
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

// reread returns the earlier turn's intent, which a saved turn does not hold. It is read
// in the present scope, so that the turns before it can tell no more than they may now.
func (r *reading) reread(ctx context.Context) (Intent, error) {
	q := r.earlier.turn.Question
	if q.Scope = r.scope; len(r.scope.Stories) == 0 && len(r.earlier.turn.Question.Scope.Stories) > 0 {
		q.Scope.Stories = idsOf(r.earlier.stories)
	}
	return r.read(ctx, q, r.earlier.before)
}

// follow keeps the earlier turn's stories, unless the question names its own.
func (r *reading) follow(intent *Intent) {
	chip := story.Chip{Kind: story.ChipEarlier, Key: earlierKey, Label: "Earlier question"}
	if stories := r.earlier.stories; len(stories) > 0 && !r.narrows() {
		intent.Scope.Stories = idsOf(stories)
		if len(stories) == 1 {
			chip.Label = stories[0].Title
		}
	}
	if !intent.FollowUp {
		intent.FollowUp, intent.Chips = true, append(intent.Chips, chip)
	}
}

// readMore asks the earlier question again.
func (r *reading) readMore(ctx context.Context) (Intent, error) {
	intent := Intent{Route: story.RouteMore, Scope: r.scope}
	if r.earlier == nil {
		intent.Settled = nothingToAddTo()
		return intent, nil
	}
	last, err := r.reread(ctx)
	if err != nil {
		return intent, err
	}
	intent.Text, intent.Chapters, intent.Part, intent.Settled = last.Text, last.Chapters, last.Part, last.Settled
	r.follow(&intent)
	if len(intent.Scope.Stories) != 1 {
		intent.Chapters = story.Chapters{}
	}
	return intent, nil
}

// sameAgainCue names only another story or chapter: "and in chapter 3?", or the reply to "Which story?".
var sameAgainCue = cueOf(`^((what|how) about |same (for|with|question for) |and |now )(in |for |of )?(TITLE|CHAPTER)( (of|in|and) TITLE)?$`)

var titleAlone = cueOf(`^(in )?TITLE( and TITLE)?$`)

func (r *reading) asksSameAgain() bool {
	return r.earlier != nil && (sameAgainCue.matches(r.shape().text) || r.earlier.turn.Answer.Kind == story.KindHelp && r.has(titleAlone))
}

// mayBeInEarlierStory tells "What about the mother?" from "What about The Teapot?".
func (r *reading) mayBeInEarlierStory(n naming) bool {
	const longEnough = 3 // words
	isEarlier := len(common(n.stories, r.earlier.stories)) > 0
	return isEarlier || !slices.ContainsFunc(n.stories, r.inScope) || !r.hasCapitals(n.run) && n.len() < longEnough
}

// readSameAgain puts the earlier question to the story or chapter that is named now.
func (r *reading) readSameAgain(ctx context.Context, intent *Intent) error {
	if r.earlier.turn.Answer.Kind == story.KindHelp && len(intent.Scope.Stories) > 0 {
		// Only the story was missing, and its chapters could not be counted without it.
		r.scope.Stories, r.earlier.stories = intent.Scope.Stories, r.storiesIn(intent.Scope)
	}
	last, err := r.reread(ctx)
	intent.Route, intent.Text, intent.Part, intent.Facts = last.Route, last.Text, last.Part, Facts{Ask: last.Facts.Ask, Among: r.scope}
	if r.earlier.turn.Answer.Kind == story.KindHelp {
		intent.Chapters, intent.Settled = last.Chapters, last.Settled
	}
	needsWords := []story.Route{story.RoutePassages, story.RouteStories, story.RouteMentions, story.RouteMore}
	if intent.Text == "" && intent.Settled == nil && slices.Contains(needsWords, intent.Route) {
		intent.Route = story.RouteSummary // the earlier question was turned away unread
	}
	r.follow(intent)
	return err
}

var (
	ofThose = cueOf(`(of|list|show|name|are|wrote) (them|those|these|they)`, `^which ones`)
	// ofThoseListed leaves out which stories it means, as they were just listed.
	ofThoseListed = cueOf(`^which( one)? is( the)? [a-z]+est$`, `^how many are (by )?(GENRE|AUTHOR|LENGTH)$`)
)

func (r *reading) followsAList() bool {
	return r.earlier != nil && r.earlier.turn.Answer.Kind == story.KindCatalogue && len(r.earlier.stories) != 1
}

// followFacts gives "it" and "those" the stories of the earlier turn.
func (r *reading) followFacts(intent *Intent) {
	switch {
	case len(r.marked(titleToken)) > 0 || r.earlier == nil:
	case r.has(ofThose) && r.earlier.turn.Answer.Scope.None:
		r.follow(intent)
		intent.Settled = refusal("No story fitted the earlier question.", nil)
		intent.Scope.Stories, intent.Scope.None = nil, true
	case len(r.earlier.stories) == 0:
	case r.has(ofThose), r.has(ofThoseListed) && r.followsAList():
		r.follow(intent)
		intent.Facts.Among.Stories = idsOf(r.earlier.stories)
		r.narrow(intent, r.earlier.stories)
	case r.has(ofOneStory) && !r.has(ofTheShelf) && len(r.earlier.stories) == 1 && len(r.scope.Stories) != 1:
		r.follow(intent)
	}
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
