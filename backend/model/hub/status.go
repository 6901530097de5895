package hub

import (
	"fmt"
	"net/http"
	"time"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// busyError is a status that may pass if the request is made again.
type busyError struct {
	host   string
	status int
	wait   time.Duration // what the server asked for, if anything
}

func (e *busyError) Error() string { return fmt.Sprintf("%s answered %d", e.host, e.status) }

// serverError is a failure of the download server that the hub pointed to, as when a signed
// address has expired. The hub gives a new address each time it is asked.
type serverError struct{ host, what string }

func (e *serverError) Error() string { return e.host + " " + e.what }

func statusError(m models.Model, asked *http.Request, resp *http.Response) error {
	host, status := resp.Request.URL.Host, resp.StatusCode
	switch {
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= http.StatusInternalServerError:
		return &busyError{host: host, status: status, wait: askedWait(resp.Header)}
	case !isHub(asked.URL, resp.Request.URL):
		return &serverError{host, fmt.Sprintf("answers %d %s", status, http.StatusText(status))}
	}

	why := "it does not allow that download from this network"
	remedy := "try another network or set HF_ENDPOINT to another hub"
	if m.IsChat() {
		remedy = "choose another model or try another network"
	}
	switch status {
	case http.StatusUnauthorized:
		why, remedy = "it wants a login for that download", "set HF_TOKEN to a valid access token, or "+remedy
		if !isPrivate(asked.URL) {
			remedy = "HF_TOKEN is never sent unencrypted, so set HF_ENDPOINT to an https address"
		}
	case http.StatusNotFound, http.StatusGone:
		why = "it does not have the file"
	}
	return story.Errorf(story.CodeRefused, "%s refused %s (%d %s) because %s; %s.",
		host, m.Name, status, http.StatusText(status), why, remedy)
}
