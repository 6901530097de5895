package hubtest

import (
	"bytes"
	"net/http"
	"slices"
	"time"
)

// Fault is what goes wrong with one request. The zero value is nothing.
type Fault struct {
	Status       int    // answer with this in place of the redirect
	RetryAfter   string // the header to send with Status
	RateLimit    string // likewise
	ServerStatus int    // have the download server answer with this
	ServerDown   bool   // have it hang up without an answer
	IgnoreRange  bool   // send the whole file whatever was asked
	Corrupt      bool   // change the file's last byte
	DropAfter    int    // close the connection after this many bytes
	StallAfter   int    // fall silent after this many bytes
}

func (f Fault) serve(w http.ResponseWriter, r *http.Request, content []byte) {
	if f.IgnoreRange {
		r.Header.Del("Range")
	}
	if f.Corrupt {
		content = slices.Clone(content)
		content[len(content)-1]++
	}
	switch {
	case f.ServerDown:
		panic(http.ErrAbortHandler)
	case f.ServerStatus != 0:
		w.WriteHeader(f.ServerStatus)
		return
	case f.DropAfter > 0:
		w = &cutWriter{ResponseWriter: w, left: f.DropAfter, linger: func() {}}
	case f.StallAfter > 0:
		w = &cutWriter{ResponseWriter: w, left: f.StallAfter, linger: func() { <-r.Context().Done() }}
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

// cutWriter sends the start of a body, lingers, and breaks the connection.
type cutWriter struct {
	http.ResponseWriter
	left   int
	linger func()
}

func (w *cutWriter) Write(p []byte) (int, error) {
	n, err := w.ResponseWriter.Write(p[:min(len(p), w.left)])
	if w.left -= n; w.left > 0 {
		return n, err
	}
	w.ResponseWriter.(http.Flusher).Flush()
	w.linger()
	panic(http.ErrAbortHandler)
}
