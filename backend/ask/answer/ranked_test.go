package answer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/story"
)

func TestAStoryThatIsOnlyNearIsNotCalledAMatch(t *testing.T) {
	sure, near := story.Passage{Title: "Judas", Score: 0.9}, story.Passage{Title: "Turnip", Score: 0.01}
	ranked := func(best ...story.Passage) story.Answer { return answer.Ranked("your stories", best, nil) }

	assert.Contains(t, ranked(near).Text, "I found no clear match.")
	assert.Contains(t, ranked(near, sure).Text, "“Turnip”, but it is no clear match.")
	mixed := ranked(sure, near)
	assert.Equal(t, "The closest match is “Judas”.", mixed.Text)
	assert.Empty(t, mixed.Stories[0].Reason)
	assert.Contains(t, mixed.Stories[1].Reason, "No clear match")
}
