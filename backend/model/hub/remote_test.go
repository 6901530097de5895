package hub

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// idleRemote makes no request of its own.
func idleRemote() *remote {
	return &remote{patience: defaultPatience(), onWait: func(time.Duration) {}}
}

func TestARefusalSaysWhyAndIsNotRetried(t *testing.T) {
	for status, why := range map[int]string{401: "login", 403: "does not allow", 404: "does not have"} {
		f := newFixture(t, models.DefaultChat)
		f.hub.Fail(hubtest.Fault{Status: status})
		sentence := f.mustFail(story.CodeRefused)
		for _, part := range []string{f.model.Name, strings.TrimPrefix(f.hub.URL, "http://"), strconv.Itoa(status), why} {
			assert.Contains(t, sentence, part)
		}
		assert.Len(t, f.hub.Requests(), 1)
	}
}

func TestABusyHubIsAskedAgain(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{Status: 429}, hubtest.Fault{Status: 503}, hubtest.Fault{Status: 500, RetryAfter: "soon"})
	f.mustInstall()
	assert.Len(t, f.hub.Requests(), 4)
}

func TestAHubThatStaysBusyIsLeftForLater(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(slices.Repeat([]hubtest.Fault{{Status: 503}}, 20)...)
	assert.Contains(t, f.mustFail(story.CodeNetwork), "status 503")
	assert.Len(t, f.hub.Requests(), int(f.store.patience.tries))
}

func TestAnUnreasonableRetryAfterIsNotWaitedFor(t *testing.T) {
	for _, header := range []string{"3600", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)} {
		f := newFixture(t, models.DefaultChat)
		f.hub.Fail(hubtest.Fault{Status: 429, RetryAfter: header})
		assert.Contains(t, f.mustFail(story.CodeNetwork), "try again later")
		assert.Len(t, f.hub.Requests(), 1)
	}
}

func TestAReasonableRetryAfterIsHonoured(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		var tries []time.Duration
		err := idleRemote().retry(t.Context(), func(context.Context, func()) error {
			if tries = append(tries, time.Since(start)); len(tries) == 1 {
				return &busyError{status: 429, wait: retryAfter("45")}
			}
			return nil
		})
		require.NoError(t, err)
		assert.Equal(t, []time.Duration{0, 45 * time.Second}, tries)
	})
}

func TestASlowDownloadIsNotTakenForAStall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := defaultPatience()
		err := idleRemote().watch(t.Context(), func(ctx context.Context, alive func()) error {
			for range 10 {
				time.Sleep(p.stall / 2)
				alive()
			}
			return ctx.Err()
		})
		assert.NoError(t, err)
	})
}

func TestBeingOfflineIsSaidWithoutRetrying(t *testing.T) {
	var tries atomic.Int32
	deadEnd := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		tries.Add(1)
		panic(http.ErrAbortHandler)
	}))
	defer deadEnd.Close()
	f := newFixture(t, models.DefaultChat)
	f.store.endpoint = deadEnd.URL
	assert.Contains(t, f.mustFail(story.CodeNetwork), "Cannot reach")
	assert.EqualValues(t, 1, tries.Load())
}

func TestAnEndpointWithoutASchemeIsExplained(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.store.endpoint = "my-mirror"
	assert.Contains(t, f.mustFail(story.CodeInvalid), "HF_ENDPOINT")
}

func TestARenamedRepositoryIsFollowed(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	renamed := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, f.hub.URL+r.URL.Path, http.StatusTemporaryRedirect)
	}))
	defer renamed.Close()
	f.store.endpoint = renamed.URL
	f.mustInstall()
}
