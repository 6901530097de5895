package understand

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// numbering holds, for the chapters that a story heads 1, 2, 3 and so on, the place of each in
// its list of chapters. A preface or an interlude takes a place too, and so puts the two out of step.
// Intents, limits and citations all go by place, but a reader goes by the heading.
type numbering []int

// numberingOf returns nil unless at least half the headings count up from one, and no other has a number.
// Only so many are told. The rest are taken to count on from those.
func numberingOf(chapters []story.Chapter, told int) numbering {
	var places numbering
	for i, chapter := range chapters {
		if i >= told && len(places) > 0 {
			places = append(places, i+1)
			continue
		}
		switch wording.HeadingNumber(chapter.Title) {
		case 0:
		case len(places) + 1:
			places = append(places, i+1)
		default:
			return nil
		}
	}
	if len(places) < 2 || 2*len(places) < len(chapters) {
		return nil
	}
	return places
}

// place takes a number that heads no chapter to be a place already.
func (n numbering) place(number int) int {
	if number < 1 || number > len(n) {
		return number
	}
	return n[number-1]
}

// label names chapters by their headings, and by their places too where those differ.
func (n numbering) label(chapters story.Chapters) string {
	noun := english.PluralWord(chapters.Last-chapters.First+1, "Chapter", "")
	headed := story.Chapters{First: slices.Index(n, chapters.First) + 1, Last: slices.Index(n, chapters.Last) + 1}
	switch {
	case n.isInStep(chapters.Last):
		return noun + " " + numbersOf(chapters)
	case headed.First == 0 || headed.Last == 0:
		return fmt.Sprintf("%s %s in the list", noun, numbersOf(chapters))
	}
	return fmt.Sprintf("%s %s (%s in the list)", noun, numbersOf(headed), numbersOf(chapters))
}

// isInStep reports whether a number means the same as a heading's and as a place.
func (n numbering) isInStep(number int) bool {
	return n.place(number) == number && (number <= len(n) || !slices.Contains(n, number))
}

func numbersOf(chapters story.Chapters) string {
	if chapters.First == chapters.Last {
		return strconv.Itoa(chapters.First)
	}
	return fmt.Sprintf("%d–%d", chapters.First, chapters.Last)
}
