package understand

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestAThreadOutlastsSmallTalk(t *testing.T) {
	var turns []story.Turn
	for _, route := range []story.Route{story.RouteCast, story.RoutePassages, story.RouteMore, story.RouteHelp, story.RouteMore} {
		turns = append(turns, story.Turn{Answer: story.Answer{Route: route}})
	}
	assert.Equal(t, []story.Answer{{Route: story.RoutePassages}, {Route: story.RouteMore}, {Route: story.RouteMore}}, Thread(turns))
}
