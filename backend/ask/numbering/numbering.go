// Package numbering goes between a chapter's place in a story's list and the number in its heading. A prologue
// takes a place too, and so puts the two out of step. Intents, limits and citations go by place, but a reader goes by the heading.
package numbering

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

// Numbering is that of one story. The zero value goes by place.
type Numbering struct {
	chapters []story.Chapter
	// places holds that of each chapter that is headed 1, 2, 3 and so on.
	places []int
}

// Of follows the headings if at least half of them count up from one, and no other has a number.
// Only so many are told. The rest are taken to count on from those.
func Of(chapters []story.Chapter, told int) Numbering {
	var places []int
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
			return Numbering{}
		}
	}
	if len(places) < 2 || 2*len(places) < len(chapters) {
		return Numbering{}
	}
	return Numbering{chapters, places}
}

// Told is Of for a story that may end at a spoiler limit.
func Told(doc story.Document) Numbering {
	told := slices.IndexFunc(doc.Chapters, func(c story.Chapter) bool { return c.Start == c.End })
	if told < 0 {
		told = len(doc.Chapters)
	}
	return Of(doc.Chapters, told)
}

// Place takes a number that heads no chapter to be a place already.
func (n Numbering) Place(number int) int {
	if number < 1 || number > len(n.places) {
		return number
	}
	return n.places[number-1]
}

// IsInStep reports whether a number means the same as a heading's and as a place.
func (n Numbering) IsInStep(number int) bool {
	return n.Place(number) == number && (number <= len(n.places) || !slices.Contains(n.places, number))
}

// Name is what a sentence calls the chapter at a place: "chapter 4", or its heading if that has no number.
func (n Numbering) Name(place int) string {
	if number := n.Number(place); number > 0 {
		return fmt.Sprint("chapter ", number)
	}
	return "“" + n.chapters[place-1].Heading(place) + "”"
}

// Run is Name for the chapters from one place to another.
func (n Numbering) Run(first, last int) string {
	switch from, to := n.Number(first), n.Number(last); {
	case first == last:
		return n.Name(first)
	case from > 0 && to > 0:
		return fmt.Sprintf("chapters %d to %d", from, to)
	}
	return n.Name(first) + " to " + n.Name(last)
}

// Label names chapters by their headings, and by their places too where those differ.
func (n Numbering) Label(chapters story.Chapters) string {
	noun := english.PluralWord(chapters.Last-chapters.First+1, "Chapter", "")
	headed := story.Chapters{First: n.Number(chapters.First), Last: n.Number(chapters.Last)}
	switch {
	case n.IsInStep(chapters.Last):
		return noun + " " + numbersOf(chapters)
	case headed.First == 0 || headed.Last == 0:
		return fmt.Sprintf("%s %s in the list", noun, numbersOf(chapters))
	}
	return fmt.Sprintf("%s %s (%s in the list)", noun, numbersOf(headed), numbersOf(chapters))
}

// Number is the one that a reader knows the chapter at a place by, or 0 if it stands outside the count.
func (n Numbering) Number(place int) int {
	if place < 1 || place > len(n.chapters) {
		return max(1, place)
	}
	return slices.Index(n.places, place) + 1
}

func numbersOf(chapters story.Chapters) string {
	if chapters.First == chapters.Last {
		return strconv.Itoa(chapters.First)
	}
	return fmt.Sprintf("%d–%d", chapters.First, chapters.Last)
}
