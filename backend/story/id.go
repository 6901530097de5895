package story

import (
	"crypto/rand"
	"strings"
)

const idLength = 8 // of base 32: short enough to type, long enough never to repeat

// NewID returns an id for a story, a chat or a turn.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// IsID reports whether NewID could have returned a text.
func IsID(text string) bool {
	return len(text) == idLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}
