package story

import (
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
)

const (
	maxCastNameChars   = 100
	maxCastCorrections = 1000
)

// CastChange is a kind of CastCorrection.
type CastChange string

// The changes to a cast.
const (
	CastMerge  CastChange = "merge"  // Name is the same person as To, whose name stays
	CastSplit  CastChange = "split"  // the alias Name is a person of its own
	CastRename CastChange = "rename" // Name is to be listed as To
	CastHide   CastChange = "hide"
	CastShow   CastChange = "show"
	// These two take no name, and are not stored.
	CastUndo  CastChange = "undo"  // takes back the latest correction
	CastReset CastChange = "reset" // takes back all of them
)

// CastCorrection is what a person has said of a story's characters. It goes by names as they
// are spelled, so it outlasts edits, and does nothing while the text that may be told lacks one.
type CastCorrection struct {
	Change CastChange `json:"change"`
	// Name and To are any of a character's names, in any letter case.
	Name string `json:"name,omitempty"`
	To   string `json:"to,omitempty"`
	// Seen is the byte up to which the story was shown when this was said. What a person knew
	// by then may give the plot away, so an earlier spoiler limit withholds the correction.
	Seen int `json:"seen,omitempty"`
	// Undo takes back the correction that the other fields describe.
	Undo bool `json:"undo,omitempty"`
}

// Says reports whether two corrections make the same change, wherever in the story they were made.
func (c CastCorrection) Says(other CastCorrection) bool {
	return c.Change == other.Change && c.Name == other.Name && c.To == other.To
}

// Checked returns the correction with tidy names, or says why it cannot be made.
func (c CastCorrection) Checked() (CastCorrection, error) {
	c.Name, c.To = terms.Tidy(c.Name), terms.Tidy(c.To)
	names := []string{c.Name}
	switch c.Change {
	case CastUndo, CastReset:
		return CastCorrection{Change: c.Change, Seen: c.Seen}, nil
	case CastMerge, CastRename:
		names = append(names, c.To)
	case CastSplit, CastHide, CastShow:
		c.To = ""
	default:
		return c, Errorf(CodeInvalid, "“%s” is no change to a cast; use merge, split, rename, hide, show, undo or reset.", terms.Tidy(string(c.Change)))
	}
	for _, name := range names {
		if length := utf8.RuneCountInString(name); length == 0 || length > maxCastNameChars {
			return c, Errorf(CodeInvalid, "A character's name has from 1 to %d characters; this one has %d.", maxCastNameChars, length)
		}
	}
	if c.Change == CastMerge && strings.EqualFold(c.Name, c.To) {
		return c, Errorf(CodeInvalid, "“%s” cannot be merged with itself; name two characters.", c.Name)
	}
	return c, nil
}

// After returns the corrections that a story has once this one is made.
func (c CastCorrection) After(made []CastCorrection) ([]CastCorrection, error) {
	c, err := c.Checked()
	switch {
	case err != nil:
		return nil, err
	case c.Change == CastReset:
		return nil, nil
	case c.Change == CastUndo, c.Undo:
		at := len(made) - 1
		// The last is the last that its user can see.
		for at >= 0 && (c.Change == CastUndo && made[at].Seen > c.Seen || c.Change != CastUndo && !made[at].Says(c)) {
			at--
		}
		return withoutCorrection(made, at)
	case len(made) > 0 && made[len(made)-1].Says(c):
		c.Seen = min(c.Seen, made[len(made)-1].Seen)
		return append(slices.Clone(made[:len(made)-1]), c), nil
	case len(made) >= maxCastCorrections:
		return nil, Errorf(CodeInvalid, "A cast takes up to %d corrections; undo some, or reset it.", maxCastCorrections)
	}
	return append(slices.Clone(made), c), nil
}

// withoutCorrection has later corrections that use a name which it gave go by the name from before.
func withoutCorrection(made []CastCorrection, at int) ([]CastCorrection, error) {
	if at < 0 {
		return nil, Errorf(CodeInvalid, "There is no such correction to undo.")
	}
	undone, kept := made[at], slices.Clone(made[:at])
	for _, later := range made[at+1:] {
		if undone.Change == CastRename && strings.EqualFold(later.Name, undone.To) {
			later.Name = undone.Name
		}
		if undone.Change == CastRename && later.Change == CastMerge && strings.EqualFold(later.To, undone.To) {
			later.To = undone.Name
		}
		kept = append(kept, later)
	}
	return kept, nil
}
