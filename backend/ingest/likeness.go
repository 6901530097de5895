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
	// A draft elsewhere is judged by the longer, as a story is no draft of its anthology.
	draftShare = 0.5
)

// sketchSize is part of the library's format, as are the hash and the phrases' length.
const sketchSize = 32

// phrases are the sorted, distinct hashes of a text's three-word phrases.
type phrases []int64

func phrasesOf(text string) phrases {
	const length = 3
	var hashes phrases
	words, hash := terms.Words(text), fnv.New64a()
	for end := length; end <= len(words); end++ {
		hash.Reset()
		hash.Write([]byte(strings.Join(words[end-length:end], " ")))
		hashes = append(hashes, int64(hash.Sum64()))
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

func (p phrases) sketch() story.Sketch { return story.Sketch(p[:min(len(p), sketchSize)]) }

// shares returns the part of the shorter and of the longer text that the two have in common.
func (p phrases) shares(other phrases) (ofShorter, ofLonger float64) {
	common := 0.0
	for _, hash := range p {
		if _, found := slices.BinarySearch(other, hash); found {
			common++
		}
	}
	return common / float64(max(1, min(len(p), len(other)))), common / float64(max(1, len(p), len(other)))
}

// arrival is a story on its way into the library.
type arrival struct {
	story.Document
	phrases phrases
}

func (a arrival) isEditOf(earlier story.Document) bool {
	share, _ := a.phrases.shares(phrasesOf(earlier.Text))
	return share >= retitledShare || share >= revisedShare && a.Title == earlier.Title || strings.HasPrefix(a.Text, earlier.Text)
}

func (a arrival) isDraftOf(other story.Document) bool {
	_, share := a.phrases.shares(phrasesOf(other.Text))
	return share >= draftShare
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
