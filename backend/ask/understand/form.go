package understand

import "storyshelf/backend/ask/wording"

// Form is the shape that a summary is wanted in.
type Form string

// The forms. The zero value is a synopsis.
const (
	FormOutline Form = "outline"
	FormSoFar   Form = "so far"
	FormPitch   Form = "pitch"
)

func formOf(p wording.Parse) Form {
	switch {
	case p.Has("outline") || p.Has("chapter chapters") && p.Has("by each every per"):
		return FormOutline
	case p.Has("catch caught far left"):
		return FormSoFar
	case p.Has("pitch blurb logline premise"):
		return FormPitch
	}
	return ""
}
