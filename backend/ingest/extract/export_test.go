package extract

import (
	"context"

	"storyshelf/backend/ingest/structure"
)

// ErrPanic lets a fuzz target tell a recovered panic from a damaged file.
var ErrPanic = errPanic

// PanicOn gives an extension a parser that panics.
func (r *Reader) PanicOn(ext string) {
	r.formats[ext] = func(context.Context, string, []byte) (structure.Draft, error) { panic("out of range") }
}
