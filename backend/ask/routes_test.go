package ask

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func TestOnlyASearchByMeaningWaitsForTheCPU(t *testing.T) {
	searches := func(intent understand.Intent) bool { return question{Intent: intent}.route().searches }

	for _, match := range []understand.Match{"", understand.MatchForms, understand.MatchExact, understand.MatchMeaning} {
		assert.Equal(t, match == understand.MatchMeaning, searches(understand.Intent{Route: story.RouteMentions, Match: match}), match)
	}
	assert.False(t, searches(understand.Intent{Route: story.RouteStories, Like: "a"}))
	assert.True(t, searches(understand.Intent{Route: story.RouteStories, Text: "betrayal"}))
}

func TestASearchByMeaningSaysThatItIsNoCount(t *testing.T) {
	for _, found := range []retrieve.Mentions{{}, {Places: make([]story.Passage, 2)}} {
		assert.Contains(t, answer.Mentions("the moor", "your stories", found).Text, "by meaning, and not an exact count")
	}
}
