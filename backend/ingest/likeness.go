package ingest

import (
	"hash/fnv"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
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
	// isNameless is set for a row with no id, which its path does not tell from the other rows.
	isNameless bool
}

func newArrival(doc story.Document) arrival {
	words := terms.Words(doc.Text)
	a := arrival{Document: doc, phrases: phrasesOf(words)}
	if len(words) >= openingWords {
		a.sketch = append(story.Sketch{hash(words[:openingWords])}, a.phrases[:min(len(a.phrases), sketchSize)]...)
	}
	return a
}

// Sketch returns what a library knows a text's near copies by.
func Sketch(text string) story.Sketch { return newArrival(story.Document{Text: text}).sketch }
