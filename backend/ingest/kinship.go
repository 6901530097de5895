package ingest

import (
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// The share of its three-word phrases that a text must have in common with another.
const (
	// An edit is judged by the shorter text. Under a new title the bar is higher,
	// as two unrelated stories may share a long licence or footer.
	revisedShare = 0.3
	withinShare  = 0.8
	// Any English shares a third of its phrases with a long novel, so the longer text has a say too.
	leastShare = 0.1
	// A draft elsewhere is judged by the longer, as a story is no draft of its anthology.
	draftShare = 0.5
)

const (
	// tellingWords is the length below which a rewording cannot be told from another story.
	tellingWords = 60
	// On FairytaleQA, with a tale's questions and answers as its outline, this subjectShare
	// joins 182 of 205 outlines to their own tale, and 4 of 2,050 to another.
	sameSubject = 0.4
)

func (a arrival) shares(other story.Document) (ofShorter, ofLonger float64) {
	return a.phrases.shares(phrasesOf(terms.Words(other.Text)))
}

// isEditOf reports whether the text has kept much of an earlier one's wording.
func (a arrival) isEditOf(earlier story.Document) bool {
	if strings.HasPrefix(a.Text, earlier.Text) {
		return true
	}
	ofShorter, ofLonger := a.shares(earlier)
	return ofShorter >= withinShare || ofShorter >= revisedShare && ofLonger >= leastShare && a.keepsTitle(earlier)
}

// mayBeRewriteOf is false only of two texts that are long enough to tell, and plainly unrelated.
// Tales of one kind share a subject too, so that counts only for one that has grown or kept its heading.
func (a arrival) mayBeRewriteOf(earlier story.Document) bool {
	if min(a.Words, earlier.Words) < tellingWords {
		return true
	}
	return (a.Words >= 2*earlier.Words || !a.Untitled && a.keepsTitle(earlier)) && subjectShare(earlier.Text, a.Text) >= sameSubject
}

func (a arrival) isDraftOf(other story.Document) bool {
	_, ofLonger := a.shares(other)
	return ofLonger >= draftShare
}

// isMoveOf asks more than isEditOf does, as no path speaks for the two being one.
func (a arrival) isMoveOf(earlier story.Document) bool {
	ofShorter, ofLonger := a.shares(earlier)
	return ofLonger >= draftShare || ofShorter >= withinShare && a.keepsTitle(earlier)
}

// keepsTitle is also true of a file with none. A row with none is called by its opening, which must then be the same.
func (a arrival) keepsTitle(earlier story.Document) bool {
	return a.Title == earlier.FileTitle || a.Untitled && !a.isNameless
}
