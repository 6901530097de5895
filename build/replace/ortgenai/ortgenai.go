// Package ortgenai replaces github.com/knights-analytics/ortgenai, which hugot
// links for generating text and which does not compile for Windows. Storyshelf
// generates with llama.cpp, so this has only the names that hugot compiles against.
package ortgenai

import (
	"context"
	"errors"
)

// The types that hugot names.
type (
	Session           struct{}
	GenerationOptions struct{ MaxLength int }
	Message           struct{ Role, Content string }
	SequenceDelta     struct {
		Sequence int
		Tokens   string
	}
)

// The functions that hugot calls, all on the way to a Session that it cannot have.

func IsInitialized() bool          { return false }
func SetSharedLibraryPath(string)  {}
func InitializeEnvironment() error { return errors.ErrUnsupported }

func CreateGenerativeSessionAdvanced(string, []string, map[string]map[string]string) (*Session, error) {
	return nil, errors.ErrUnsupported
}

func (*Session) Generate(context.Context, [][]Message, *GenerationOptions) (<-chan SequenceDelta, <-chan error, error) {
	return nil, nil, errors.ErrUnsupported
}

func (*Session) Destroy() {}
