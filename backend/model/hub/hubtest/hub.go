// Package hubtest is a stand-in for the Hugging Face hub that can be told to
// misbehave. Like the real one, it redirects each download to a second host.
package hubtest

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strconv"
	"sync"
	"testing"

	"storyshelf/models"
)

// Hub answers 404 for every file until a model is offered.
type Hub struct {
	// URL is the endpoint to give to the code under test.
	URL string

	storageURL string

	mu       sync.Mutex
	files    map[string][]byte // by URL path
	faults   []Fault           // by index in requests
	requests []Request

	hubLogins, storageLogins []string
}

// Request is what a client asked of the hub.
type Request struct {
	Method string
	File   string
	Range  string
}

// New starts a hub on the loopback interface, and stops it with the test.
func New(tb testing.TB) *Hub {
	tb.Helper()
	h := &Hub{files: map[string][]byte{}}
	front := httptest.NewServer(http.HandlerFunc(h.resolve))
	storage := httptest.NewServer(http.HandlerFunc(h.send))
	tb.Cleanup(front.Close)
	tb.Cleanup(storage.Close)
	h.URL, h.storageURL = front.URL, storage.URL
	return h
}

// Content returns the made-up bytes that Offer serves for a file.
func Content(file models.File) []byte {
	content := make([]byte, file.Bytes)
	_, _ = rand.NewChaCha8(sha256.Sum256([]byte(file.Name))).Read(content) // never fails
	return content
}

// Offer serves made-up files of the given size at the model's real addresses.
// It returns the model with its pins changed to match.
func (h *Hub) Offer(m models.Model, fileBytes int64) models.Model {
	h.mu.Lock()
	defer h.mu.Unlock()
	m.Files = slices.Clone(m.Files)
	for i, file := range m.Files {
		file.Bytes = fileBytes
		content := Content(file)
		h.files[path.Join("/", m.Repository, "resolve", m.Revision, file.Name)] = content
		file.SHA256 = fmt.Sprintf("%x", sha256.Sum256(content))
		m.Files[i] = file
	}
	return m
}

// Fail spoils the next requests, one for each fault.
func (h *Hub) Fail(faults ...Fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.faults = append(h.faults, faults...)
}

// Requests returns the requests so far, not counting their redirects.
func (h *Hub) Requests() []Request {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

// Logins returns the Authorization header of each request to the hub, and to its second host.
func (h *Hub) Logins() (atHub, atStorage []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.hubLogins), slices.Clone(h.storageLogins)
}

func (h *Hub) logLogin(log *[]string, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	*log = append(*log, r.Header.Get("Authorization"))
}

func (h *Hub) resolve(w http.ResponseWriter, r *http.Request) {
	h.logLogin(&h.hubLogins, r)
	ticket := h.admit(r)
	content, fault := h.lookUp(r.URL.Path, ticket)
	switch {
	case fault.Status != 0:
		w.Header().Set("Retry-After", fault.RetryAfter)
		w.Header().Set("RateLimit", fault.RateLimit)
		w.WriteHeader(fault.Status)
	case content == nil:
		http.NotFound(w, r)
	default:
		http.Redirect(w, r, fmt.Sprintf("%s%s?%d", h.storageURL, r.URL.Path, ticket), http.StatusFound)
	}
}

func (h *Hub) send(w http.ResponseWriter, r *http.Request) {
	h.logLogin(&h.storageLogins, r)
	ticket, err := strconv.Atoi(r.URL.RawQuery)
	if err != nil {
		http.Error(w, "the redirect's query was lost", http.StatusForbidden)
		return
	}
	content, fault := h.lookUp(r.URL.Path, ticket)
	fault.serve(w, r, content)
}

// admit logs a request and returns the index of its fault.
func (h *Hub) admit(r *http.Request) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.requests = append(h.requests, Request{r.Method, path.Base(r.URL.Path), r.Header.Get("Range")})
	if len(h.faults) < len(h.requests) {
		h.faults = append(h.faults, Fault{})
	}
	return len(h.requests) - 1
}

func (h *Hub) lookUp(urlPath string, ticket int) ([]byte, Fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.files[urlPath], h.faults[ticket]
}
