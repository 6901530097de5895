package retrieve

import (
	"context"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// The most stories, and passages of each, that are searched for a subject's own words.
const (
	mentionStories  = 100
	mentionPassages = 5000
)

// nearestWords is how much is shown where a subject never comes up.
const nearestWords = 190

// Mentions finds the places where a subject comes up, in story order: every sentence with
// its words, and the passages that surely mean the same in other words. If there
// are none, it returns the nearest passages.
func (r Retriever) Mentions(ctx context.Context, intent understand.Intent) (found Mentions, err error) {
	if intent.Scope.MatchesNothing() {
		return found, nil
	}
	words := terms.ContentWords(intent.Text)
	if len(words) == 0 {
		words = terms.Words(intent.Text) // a name such as "No" or "Will"
	}
	lines, stories, err := r.Library.SearchPhrases(ctx, words, filterFor(intent.Scope, intent.Chapters), mentionStories, mentionPassages)
	if err != nil {
		return found, err
	}
	var places []story.Passage
	for _, line := range lines {
		places = append(places, MarkedSentences(line).Passage)
	}
	ranking, err := r.Find(ctx, intent)
	if err != nil {
		return found, err
	}
	for _, passage := range ranking.Distinct() {
		if passage.Score >= evenOdds && !overlapsAny(passage, places) {
			places = append(places, passage)
		}
	}
	if len(places) == 0 {
		return Mentions{Nearest: ranking.Widest(nearestWords, nil)}, nil
	}
	return Mentions{Places: merged(inStoryOrder(places)), StoriesLeftOut: max(0, stories-mentionStories)}, nil
}

// Mentions are the places where a subject comes up.
type Mentions struct {
	Places         []story.Passage // in story order
	StoriesLeftOut int
	Nearest        []story.Passage // when there is no such place
}
