package backup

import "storyshelf/backend/story"

// lastScreen is about the bytes that the reader shows at once in a large window.
const lastScreen = 2000

// stateOf returns an entry's reading state. Format 1 has only a reading place, which was the top of
// the screen even at the end. The library's format 6 has the same rule for format 5.
func stateOf(e entry) (state story.ReadingState, marked bool) {
	if state, err := story.ParseState(string(e.State)); err == nil {
		return state, e.StateMarked
	}
	if e.Position <= 0 || len(e.Chapters) == 0 {
		return story.Unread, false
	}
	if end := e.Chapters[len(e.Chapters)-1].End; e.Position < max(end-lastScreen, end/2) {
		return story.Reading, false
	}
	return story.Finished, false
}
