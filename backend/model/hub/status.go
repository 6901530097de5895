package hub

import (
	"fmt"
	"net/http"
	"strconv"
	"time"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// busyError is a status that may pass if the request is made again.
type busyError struct {
	host   string
	status int
	wait   time.Duration // what Retry-After asked for, if anything
}

func (e *busyError) Error() string { return fmt.Sprintf("%s answered %d", e.host, e.status) }

func statusError(m models.Model, resp *http.Response) error {
	host, status := resp.Request.URL.Host, resp.StatusCode
	if status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status >= http.StatusInternalServerError {
		return &busyError{host: host, status: status, wait: retryAfter(resp.Header.Get("Retry-After"))}
	}

	why := "it does not allow that download from this network"
	switch status {
	case http.StatusUnauthorized:
		why = "it wants a login for that download"
	case http.StatusNotFound, http.StatusGone:
		why = "it does not have the file"
	}
	remedy := "try another network or set HF_ENDPOINT to another hub"
	if m.IsChat() {
		remedy = "choose another model or try another network"
	}
	return story.Errorf(story.CodeRefused, "%s refused %s (%d %s) because %s; %s.",
		host, m.Name, status, http.StatusText(status), why, remedy)
}

// retryAfter reads either form of the header: seconds, or a date.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.Atoi(header); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return 0
}
