package ingest

import (
	"hash/fnv"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// The share of its three-word phrases that a text must have in common with another.
const (
	// An edit at the same path is judged by the shorter text. Under a new title the
	// bar is higher, as two unrelated stories may share a long licence or footer.
	revisedShare  = 0.3
	retitledShare = 0.8
	// Any English shares a third of its phrases with a long novel, so the longer text has a say too.
	leastShare = 0.1
	// A draft elsewhere is judged by the longer, as a story is no draft of its anthology.
	draftShare = 0.5
)

// These are part of the library's format, as is the hash.
const (
	phraseWords  = 3
	openingWords = 12
	sketchSize   = 32
)

// phrases are the sorted, distinct hashes of a text's three-word phrases.
type phrases []int64

func phrasesOf(words []string) phrases {
	var hashes phrases
	for end := phraseWords; end <= len(words); end++ {
		hashes = append(hashes, hash(words[end-phraseWords:end]))
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

func hash(words []string) int64 {
	h := fnv.New64a()
	h.Write([]byte(strings.Join(words, " ")))
	return int64(h.Sum64())
}

// shares returns the part of the shorter and of the longer text that the two have in common.
func (p phrases) shares(other phrases) (ofShorter, ofLonger float64) {
	common := 0.0
	for _, phrase := range p {
		if _, found := slices.BinarySearch(other, phrase); found {
			common++
		}
	}
	return common / float64(max(1, min(len(p), len(other)))), common / float64(max(1, len(p), len(other)))
}

// arrival is a story on its way into the library.
type arrival struct {
	story.Document
	phrases phrases
	sketch  story.Sketch // empty for a text that is shorter than an opening
}

func newArrival(doc story.Document) arrival {
	words := terms.Words(doc.Text)
	a := arrival{Document: doc, phrases: phrasesOf(words)}
	if len(words) >= openingWords {
		a.sketch = append(story.Sketch{hash(words[:openingWords])}, a.phrases[:min(len(a.phrases), sketchSize)]...)
	}
	return a
}

func (a arrival) isEditOf(earlier story.Document) bool {
	if strings.HasPrefix(a.Text, earlier.Text) {
		return true
	}
	ofShorter, ofLonger := a.phrases.shares(phrasesOf(terms.Words(earlier.Text)))
	if ofShorter >= retitledShare {
		return ofLonger >= leastShare || len(a.Text) > len(earlier.Text)
	}
	return ofShorter >= revisedShare && ofLonger >= leastShare && a.Title == earlier.FileTitle
}

func (a arrival) isDraftOf(other story.Document) bool {
	_, ofLonger := a.phrases.shares(phrasesOf(terms.Words(other.Text)))
	return ofLonger >= draftShare
}

// looksCutShort reports whether the text has lost its ending as a half-written file
// does: it stops somewhere inside the earlier text, or in the middle of a sentence.
func (a arrival) looksCutShort(earlier story.Document) bool {
	if strings.Contains(a.Text, ending(earlier.Text)) {
		return false
	}
	return strings.Contains(earlier.Text, ending(a.Text)) || len(a.Text) < len(earlier.Text) && !isPunctuated(a.Text)
}

func ending(text string) string {
	const length = 80 // bytes: enough to stand only once in a story
	return text[max(0, len(text)-length):]
}

func isPunctuated(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.In(last, unicode.Sentence_Terminal, unicode.Quotation_Mark)
}
