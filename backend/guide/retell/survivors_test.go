package retell

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

// isTold reports whether a sentence of the first section is kept, with some text so many sections later.
func isTold(sentence, later string, sections int) bool {
	book := Book{sections: make([]section, 1+sections)}
	book.sections[sections].Text = later
	book.sections[0].note.Facts = []story.Fact{{Text: sentence}}
	return len(book.lines()) == 1
}

func TestNobodyIsToldDeadWhoSpeaksSoonAfter(t *testing.T) {
	const later = "“Wet,” said Sir\nPiet. “Who?” Noor asked. “No!” cried Aldous. “Tea,” said Sir Lionel’s butler. “Why?” He turned."

	for sentence, want := range map[string]bool{
		"Sir Piet Aldous has been killed.":         false,
		"The hound kills Sir Piet on the moor.":    false,
		"Noor dies.":                               false,
		"The body of Sir Lionel Aldous is found.":  true,
		"Noor has murdered Sir Lionel.":            true,
		"Berthe hears of the death of Noor's son.": true,
		"He was dead.":                             true,
	} {
		assert.Equal(t, want, isTold(sentence, later, 3), sentence)
	}
	assert.True(t, isTold("Noor dies.", later, 100), "her daughter may have her name")
}
