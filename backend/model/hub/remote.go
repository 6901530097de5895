package hub

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"

	"storyshelf/backend/story"
	"storyshelf/models"
)

const maxRedirects = 10

// remote is the hub, as seen by one installation of one model.
type remote struct {
	access
	model    models.Model
	patience patience
	client   *http.Client
	onWait   func(time.Duration)
	answered bool // the network has been seen to work
}

func newRemote(a access, m models.Model, p patience, onWait func(time.Duration)) *remote {
	return &remote{access: a, model: m, patience: p, onWait: onWait, client: &http.Client{
		CheckRedirect: checkRedirect,
		Transport: &http.Transport{
			Proxy:              a.proxy(),
			DialContext:        (&net.Dialer{Timeout: p.connect}).DialContext,
			DisableCompression: true, // ranges and lengths must count the file's own bytes
			DisableKeepAlives:  true, // few, long requests; and nothing is left to close
		},
	}}
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	if !sameOrigin(via[0].URL, next.URL) {
		next.Header.Del("Authorization")
	}
	if len(via) > maxRedirects {
		return errors.New("too many redirects")
	}
	return nil
}

// request asks for a file from the given byte on. Error statuses come back as
// errors, except 416, which the caller can mend.
func (r *remote) request(ctx context.Context, file models.File, from int64) (*http.Response, error) {
	req, err := r.newRequest(ctx, file, from)
	if err != nil {
		return nil, err
	}
	resp, err := r.client.Do(req)
	if err != nil {
		return nil, r.unanswered(req, err)
	}
	r.answered = true
	if resp.StatusCode < http.StatusBadRequest || resp.StatusCode == http.StatusRequestedRangeNotSatisfiable {
		return resp, nil
	}
	resp.Body.Close()
	// The hub turns an expired token away even from a file that needs none.
	if resp.StatusCode == http.StatusUnauthorized && resp.Request.Header.Get("Authorization") != "" {
		r.token = ""
		return r.request(ctx, file, from)
	}
	return nil, statusError(r.model, req, resp)
}

func (r *remote) newRequest(ctx context.Context, file models.File, from int64) (*http.Request, error) {
	address := strings.Join([]string{r.endpoint, r.model.Repository, "resolve", r.model.Revision, file.Name}, "/")
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || req.URL.Host == "" {
		return nil, story.Errorf(story.CodeInvalid,
			"%q is not a hub's address; set HF_ENDPOINT to one like %s, or unset it.", r.endpoint, defaultEndpoint).Because(err)
	}
	if !httpguts.ValidHeaderFieldValue(r.token) {
		return nil, story.Errorf(story.CodeInvalid, "HF_TOKEN holds a character that no token has; copy it again, or unset it.")
	}
	req.Header.Set("User-Agent", "storyshelf")
	if r.token != "" && isPrivate(req.URL) {
		req.Header.Set("Authorization", "Bearer "+r.token)
	}
	if from > 0 {
		req.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	return req, nil
}

// unanswered says which host a request did not get through to.
func (r *remote) unanswered(req *http.Request, err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		if last, err := url.Parse(failure.URL); err == nil && !isHub(req.URL, last) {
			r.answered = true
			return &serverError{last.Host, "cannot be reached"}
		}
	}
	// Someone who is offline should hear so at once, not after every retry.
	if !r.answered && req.Context().Err() == nil {
		return story.Errorf(story.CodeNetwork,
			"Cannot reach %s to download %s; check your internet connection and any proxy, and try again.",
			req.URL.Host, r.model.Name).Because(err)
	}
	return err
}
