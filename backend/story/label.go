package story

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
)

// maxLabelChars keeps a label small enough to show.
const maxLabelChars = 60

// Label returns the label that a person means by name.
func Label(name string) (string, error) {
	label := terms.Tidy(name)
	if length := utf8.RuneCountInString(label); length == 0 || length > maxLabelChars {
		return "", Errorf(CodeInvalid, "A label has from 1 to %d characters; this one has %d.", maxLabelChars, length)
	}
	return label, nil
}

// FolderLabel returns the label for the stories in a folder.
func FolderLabel(folder string) string {
	return terms.Tidy(fmt.Sprintf("%.*s", maxLabelChars, filepath.Base(folder)))
}

// HasLabel reports whether a story has a label, in any letter case.
func (s Story) HasLabel(name string) bool {
	name = terms.Tidy(name)
	return slices.ContainsFunc(s.Labels, func(label string) bool { return strings.EqualFold(terms.Tidy(label), name) })
}
