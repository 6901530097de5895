package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

func TestAFollowUpIsMarkedOnlyWhereAPassagesWordingSaysSo(t *testing.T) {
	right := func(route story.Route, wanted *bool, got bool) bool {
		return RouteResult{quiz.Wording{Route: route, FollowUp: wanted}, Reading{Route: route, FollowUp: got}}.Right()
	}
	yes, no := true, false
	assert.True(t, right(story.RoutePassages, &yes, true))
	assert.False(t, right(story.RoutePassages, &yes, false))
	assert.False(t, right(story.RoutePassages, &no, true))
	assert.True(t, right(story.RoutePassages, nil, true))
	assert.True(t, right(story.RouteMore, &yes, false))
}
