package drift

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// anchorWords is more than a heading's "Chapter 4: The", which renumbering gives to another chapter.
const anchorWords = 4

// anchor is a phrase that stands exactly once in each of two texts.
type anchor struct{ before, after story.Span }

// anchors returns them in the order of the later text.
func anchors(before, after string) []anchor {
	seed := maphash.MakeSeed()
	earlier := lonePhrases(seed, before)
	var found []anchor
	for phrase, now := range lonePhrases(seed, after) {
		if then := earlier[phrase]; then != (story.Span{}) && now != (story.Span{}) {
			found = append(found, anchor{then, now})
		}
	}
	slices.SortFunc(found, func(a, b anchor) int { return cmp.Compare(a.after.Start, b.after.Start) })
	return found
}

// lonePhrases returns where each phrase stands, by its hash. One that is repeated has the zero span.
// No phrase crosses a line, as the lines beside a heading change when chapters move.
func lonePhrases(seed maphash.Seed, text string) map[uint64]story.Span {
	phrases, at := map[uint64]story.Span{}, 0
	for line := range strings.Lines(text) {
		var (
			words  [anchorWords]string
			starts [anchorWords]int
		)
		for word := range strings.FieldsSeq(line) {
			start := at + strings.Index(text[at:], word)
			at = start + len(word)
			copy(words[:], words[1:])
			copy(starts[:], starts[1:])
			words[anchorWords-1], starts[anchorWords-1] = word, start
			if words[0] == "" {
				continue
			}
			phrase, span := maphash.Comparable(seed, words), story.Span{Start: starts[0], End: at}
			if _, met := phrases[phrase]; met {
				span = story.Span{}
			}
			phrases[phrase] = span
		}
	}
	return phrases
}
