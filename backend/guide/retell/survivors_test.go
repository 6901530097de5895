package retell

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestNobodyIsToldDeadWhoSpeaksLater(t *testing.T) {
	const (
		mistaken, murdered, dreamt = "Sir Piet Aldous has been killed.", "The body of Sir Lionel Aldous is found.", "Noor dies."
		later                      = "“Wet,” said Sir\nPiet. “Who?” Noor asked. “No!” cried Aldous."
	)
	first := section{Passage: story.Passage{Span: story.Span{End: 10}, Text: "They fell."}}
	for _, text := range []string{mistaken, murdered, dreamt} {
		first.note.Facts = append(first.note.Facts, story.Fact{Text: text})
	}
	book := Book{sections: []section{first, {Passage: story.Passage{Span: story.Span{Start: 10, End: 200}, Text: later}}}}
	told := func(b Book) (texts []string) {
		for _, l := range b.lines() {
			texts = append(texts, l.Text)
		}
		return texts
	}

	assert.Equal(t, []string{murdered}, told(book))
	assert.Contains(t, told(book.Before(10)), mistaken, "a reader who has come no further believes it too")
}
