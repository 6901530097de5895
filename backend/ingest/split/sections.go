package split

import (
	"unicode/utf8"

	"storyshelf/backend/story"
)

// sectionOverlap is in bytes, and so long that a passage is nearly always whole in some section.
const sectionOverlap = 600

// Sections cuts each chapter into even runs of whole sentences, of about so many bytes at most.
// It looks only near each cut, so it takes no time even for a novel.
func Sections(doc story.Document, size int) []story.Passage {
	var sections []story.Passage
	for part := range doc.Parts() {
		text := part.Of(doc.Text)
		length := len(text) - sectionOverlap
		count := max(1, (length+size-sectionOverlap-1)/(size-sectionOverlap))
		for n := range count {
			span := story.Span{End: len(text)}
			if n > 0 {
				span.Start = sentenceNear(text, n*length/count)
			}
			if n < count-1 {
				span.End = sentenceNear(text, (n+1)*length/count+sectionOverlap)
			}
			if span = trim(text, span); span.Start < span.End {
				sections = append(sections, doc.Passage(part, story.Span{Start: part.Start + span.Start, End: part.Start + span.End}))
			}
		}
	}
	return sections
}

// sentenceNear returns the start of a sentence within half the overlap of an offset, or failing that of a character.
func sentenceNear(text string, offset int) int {
	runeStart := func(at int) int {
		for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
			at--
		}
		return at
	}
	from, to := runeStart(max(0, offset-sectionOverlap/2)), runeStart(min(len(text), offset+sectionOverlap/2))
	nearest, distance := runeStart(offset), sectionOverlap
	for _, sentence := range Sentences(text[from:to]) {
		start := from + sentence.Start
		// The first one only seems to begin where the window does.
		if away := max(start-offset, offset-start); sentence.Start > 1 && away < distance {
			nearest, distance = start, away
		}
	}
	return nearest
}
