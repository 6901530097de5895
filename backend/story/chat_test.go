package story

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAThreadOutlastsSmallTalk(t *testing.T) {
	var turns []Turn
	for _, route := range []Route{RouteCast, RoutePassages, RouteMore, RouteHelp, RouteMore} {
		turns = append(turns, Turn{Answer: Answer{Route: route}})
	}
	assert.Equal(t, []Answer{{Route: RoutePassages}, {Route: RouteMore}, {Route: RouteMore}}, Thread(turns))
}
