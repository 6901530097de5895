package understand

import "storyshelf/backend/ask/wording"

// Form is the shape that a summary is wanted in.
type Form string

// The forms. The zero value is a synopsis.
const (
	FormOutline Form = "outline"
	FormPitch   Form = "pitch"
)

func formOf(p wording.Parse) Form {
	switch {
	case p.Has("outline") || p.Has("chapter chapters") && p.Has("by each every per"):
		return FormOutline
	case p.Has("pitch blurb logline premise"):
		return FormPitch
	}
	return ""
}

// isSoFar reports whether a summary is to stop where its reader has.
func isSoFar(p wording.Parse) bool { return p.Has("catch far") || p.Has("left") && p.Has("off") }
