package split

import (
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// WindowWords is small because the chat model pays for every word it reads:
// several short windows hold more answers than one long one of the same cost.
const WindowWords = 55

// Passages cuts each chapter into windows of whole sentences. Each overlaps the
// one before by about half, so that a cause and its effect share a window.
func Passages(doc story.Document) []story.Passage {
	var passages []story.Passage
	for part := range doc.Parts() {
		for _, window := range windows(part.Of(doc.Text)) {
			passages = append(passages, doc.Passage(part, story.Span{Start: part.Start + window.Start, End: part.Start + window.End}))
		}
	}
	return passages
}

func windows(text string) []story.Span {
	sentences := Sentences(text)
	var spans []story.Span
	for first, covered := 0, 0; covered < len(sentences); {
		end := first + take(text, sentences[first:], WindowWords)
		// A window that a long sentence has stopped short adds nothing new.
		if end > covered {
			spans = append(spans, story.Span{Start: sentences[first].Start, End: sentences[end-1].End})
			covered = end
		}
		first += take(text, sentences[first:end], WindowWords/2)
	}
	return spans
}

// take returns how many of the leading sentences come closest to the given
// number of words within MaxChars. It takes at least one.
func take(text string, sentences []story.Span, words int) int {
	words -= terms.Count(sentences[0].Of(text))
	count := 1
	for _, next := range sentences[1:] {
		nextWords := terms.Count(next.Of(text))
		if nextWords > 2*words || utf8.RuneCountInString(text[sentences[0].Start:next.End]) > MaxChars {
			break
		}
		words -= nextWords
		count++
	}
	return count
}
