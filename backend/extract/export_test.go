package extract

import "context"

// ErrPanic lets a fuzz target tell a recovered panic from a damaged file.
var ErrPanic = errPanic

// PanicOn gives an extension a parser that panics.
func (r *Reader) PanicOn(ext string) {
	r.formats[ext] = func(context.Context, string, []byte) (draft, error) { panic("out of range") }
}
