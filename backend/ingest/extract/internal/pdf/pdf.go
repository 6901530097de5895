// Package pdf reads the text of a PDF with PDFium, which runs as WebAssembly
// so that a hostile file reaches nothing but its own memory.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// MaxPages is about three times War and Peace as a double-spaced manuscript.
const MaxPages = 10_000

// The reasons for refusing a file.
var (
	ErrNotPDF   = errors.New("not a PDF")
	ErrDamaged  = errors.New("damaged")
	ErrPassword = errors.New("needs a password")
	ErrDRM      = errors.New("encrypted by an unknown scheme")
	ErrScanned  = errors.New("pictures of pages")
	ErrTooLong  = errors.New("too many pages, or too much text")
)

// ErrNoEngine is no fault of the file's. The likely cause is a cache that cannot be used.
var ErrNoEngine = errors.New("PDFium did not start")

// Document is what a PDF says. Its title and author are the metadata's, junk or not.
type Document struct {
	Title, Author string
	Blocks        []layout.Block
}

// Reader reads one file at a time, which bounds its memory. It is safe for concurrent use.
type Reader struct {
	turn    chan struct{} // full while the sandbox is in use
	sandbox *sandbox      // nil until a file needs it
}

// NewReader returns a Reader that has loaded nothing yet.
func NewReader() *Reader { return &Reader{turn: make(chan struct{}, 1)} }

// Read extracts a document. The first call compiles PDFium, which takes seconds
// unless an earlier run left the result in cacheDir. An empty cacheDir keeps nothing.
func (r *Reader) Read(ctx context.Context, data []byte, cacheDir string) (Document, error) {
	if err := checkEnds(data); err != nil {
		return Document{}, err
	}
	select {
	case r.turn <- struct{}{}:
		defer func() { <-r.turn }()
	case <-ctx.Done():
		return Document{}, ctx.Err()
	}
	defer debug.FreeOSMemory() // each file leaves a whole PDFium behind

	doc, err := r.read(ctx, data, cacheDir)
	if ctx.Err() != nil {
		return Document{}, ctx.Err() // an interrupted PDFium looks like a crashed one
	}
	if errors.Is(err, ErrNoEngine) {
		err = errors.Join(err, r.closeSandbox()) // so that the next file tries again
	}
	return doc, err
}

func (r *Reader) read(ctx context.Context, data []byte, cacheDir string) (Document, error) {
	if r.sandbox == nil {
		r.sandbox = newSandbox(cacheDir)
	}
	engine, err := r.sandbox.start(ctx)
	if err != nil {
		return Document{}, fmt.Errorf("%w: %w", ErrNoEngine, err)
	}
	defer engine.Close()

	file := &file{engine: engine, content: meter{Reader: bytes.NewReader(data)}}
	if err := file.open(); err != nil {
		return Document{}, err
	}
	return file.document()
}

// Close waits for any reading or compiling, and frees the compiled code.
func (r *Reader) Close() error {
	r.turn <- struct{}{}
	defer func() { <-r.turn }()
	return r.closeSandbox()
}

func (r *Reader) closeSandbox() error {
	if r.sandbox == nil {
		return nil
	}
	err := r.sandbox.close()
	r.sandbox = nil
	return err
}

// checkEnds refuses a file that is cut short. PDFium would salvage its first
// pages, and so pass off half a story as the whole. A file is whole if its
// closing lines follow its last object, even when the very last is missing.
func checkEnds(data []byte) error {
	const leeway = 1024 // bytes of junk that Acrobat allows before the first marker
	end := max(bytes.LastIndex(data, []byte("startxref")), bytes.LastIndex(data, []byte("%%EOF")))
	switch {
	case !bytes.Contains(data[:min(leeway, len(data))], []byte("%PDF-")):
		return ErrNotPDF
	case end < 0 || objectStart.Match(data[end:]):
		return ErrDamaged
	}
	return nil
}

var objectStart = regexp.MustCompile(`\d\s+\d+\s+obj`)
