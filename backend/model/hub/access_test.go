package hub

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

const token = "made-up-token"

func TestEveryRequestGoesThroughTheSystemsProxy(t *testing.T) {
	var passed atomic.Int32
	proxy := httptest.NewServer(&httputil.ReverseProxy{Transport: &http.Transport{DisableKeepAlives: true}, Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.RawQuery = r.In.URL.RawQuery
		passed.Add(1)
	}})
	defer proxy.Close()
	f := newFixture(t, models.DefaultChat)
	// A proxy script's choice comes without a scheme.
	f.store.proxy = func() proxyFunc { return http.ProxyURL(&url.URL{Host: proxy.Listener.Addr().String()}) }
	f.mustInstall()
	assert.EqualValues(t, 2, passed.Load(), "to the hub, and to its download server")
}

func TestTheTokenGoesToTheHubAndNotToItsDownloadServer(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.store.token = token
	f.mustInstall()
	atHub, atServer := f.hub.Logins()
	assert.Equal(t, []string{"Bearer " + token}, atHub)
	assert.Equal(t, []string{""}, atServer)
}

func TestTheTokenNeverCrossesANetworkUnencrypted(t *testing.T) {
	for endpoint, sent := range map[string]bool{"https://hub.example": true, "http://hub.example": false, "http://localhost:8080": true, "http://[::1]": true} {
		store := NewStore(Options{Endpoint: endpoint, Token: token})
		req, err := (&remote{access: store.access}).newRequest(t.Context(), models.File{Name: "config.json"}, 0)
		require.NoError(t, err)
		assert.Equal(t, sent, req.Header.Get("Authorization") != "", endpoint)
	}
}

func TestOnlyTheSameSchemeHostAndPortAreTheHubsOrigin(t *testing.T) {
	hub := &url.URL{Scheme: "https", Host: "hub.example"}
	for address, want := range map[string]bool{
		"https://HUB.example/renamed": true, "https://cdn.hub.example": false, "http://hub.example": false, "https://hub.example:8443": false,
	} {
		other, err := url.Parse(address)
		require.NoError(t, err)
		assert.Equal(t, want, sameOrigin(hub, other), address)
	}
}

func TestAnExpiredTokenDoesNotHoldUpAPublicModel(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.store.token = token
	f.hub.Fail(hubtest.Fault{Status: 401})
	f.mustInstall()
	atHub, _ := f.hub.Logins()
	assert.Equal(t, []string{"Bearer " + token, ""}, atHub)
}

func TestABadTokenIsNamedButNotShown(t *testing.T) {
	for bad, code := range map[string]story.Code{token: story.CodeRefused, token + "\nmore": story.CodeInvalid} {
		f := newFixture(t, models.DefaultChat)
		f.store.token = bad
		f.hub.Fail(hubtest.Fault{Status: 401}, hubtest.Fault{Status: 401})
		sentence := f.mustFail(code)
		assert.Contains(t, sentence, "HF_TOKEN")
		assert.NotContains(t, sentence, token)
	}
}

func TestTheHubIsAskedAgainWhenItsDownloadServerFails(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{ServerDown: true}, hubtest.Fault{ServerStatus: 403}, hubtest.Fault{ServerStatus: 404})
	f.mustInstall()
	assert.Len(t, f.hub.Requests(), 4)
}

func TestADownloadServerThatKeepsFailingIsNoRefusal(t *testing.T) {
	for fault, want := range map[hubtest.Fault]string{{ServerStatus: 403}: "answers 403", {ServerDown: true}: "cannot be reached"} {
		f := newFixture(t, models.DefaultChat)
		f.hub.Fail(slices.Repeat([]hubtest.Fault{fault}, 20)...)
		assert.Regexp(t, "download server .* "+want, f.mustFail(story.CodeNetwork))
	}
}

func TestARefusalIsBelievedFromAHubThatAMirrorPassedTheRequestTo(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, f.hub.URL+r.URL.Path, http.StatusTemporaryRedirect)
	}))
	defer mirror.Close()
	f.store.endpoint = mirror.URL
	f.hub.Fail(hubtest.Fault{Status: 403})
	f.mustFail(story.CodeRefused)
}
