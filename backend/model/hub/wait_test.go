package hub

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func TestOnlyAQuotaThatIsUsedUpIsWaitedFor(t *testing.T) {
	for header, want := range map[string]time.Duration{
		`"resolvers";r=0;t=55`:                    55,
		`"resolvers";r=2999;t=55`:                 0,
		`"api";r=9;t=200, "resolvers"; t=30; r=0`: 30,
		`"resolvers";r=0;t=-1`:                    0,
		"":                                        0,
	} {
		assert.Equal(t, want*time.Second, askedWait(http.Header{"Ratelimit": {header}}), header)
	}
	assert.Equal(t, 7*time.Second, askedWait(http.Header{"Ratelimit": {`"api";r=0;t=55`}, "Retry-After": {"7"}}))
}

func TestTheHubsWholeWindowIsWaitedOutInPlainSight(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{Status: 429, RateLimit: `"resolvers";r=0;t=300`})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told story.Progress
	err := f.store.Install(ctx, f.model, func(p story.Progress) {
		if told = p; p.Step == story.StepWait {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.InDelta(t, 300, told.SecondsLeft, 0)
}
