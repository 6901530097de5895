package story

import (
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
)

// MaxRemarkChars keeps a note small, as every listing of the library carries it.
const MaxRemarkChars = 2000

// Remark returns the note that a person means by some text. It keeps the lines.
func Remark(typed string) (string, error) {
	var lines []string
	for line := range strings.Lines(typed) {
		lines = append(lines, terms.Tidy(line))
	}
	remark := strings.TrimSpace(strings.Join(lines, "\n"))
	if length := utf8.RuneCountInString(remark); length > MaxRemarkChars {
		return remark, Errorf(CodeInvalid, "A note has up to %d characters; this one has %d.", MaxRemarkChars, length)
	}
	return remark, nil
}
