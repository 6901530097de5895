package structure

import (
	"cmp"
	"regexp"
	"slices"

	"storyshelf/backend/internal/terms"
)

// Heading is a place where a chapter might begin.
type Heading struct {
	Title string
	Level int // from 1
	at    int // the index of its block
}

// chapterName matches a short line that is not a sentence, a date or a speech.
var chapterName = regexp.MustCompile(`^\p{Lu}[^\d\n.!?“”"]{0,58}\pL$`)

// outline returns the headings of parts and chapters: those in the book's own
// contents, unless the text numbers more chapters than they list.
func outline(blocks []Block) []Heading {
	var listed, printed []Heading
	numbered := 0
	for i := 0; i < len(blocks); i++ {
		b := blocks[i]
		if b.Level == 0 {
			continue
		}
		h := Heading{terms.OneLine(b.Text), b.Level, i}
		if UnstyledLevel(b.Text) == chapterLevel {
			numbered++
		}
		if bareHeading.MatchString(b.Text) && i+2 < len(blocks) && namesChapter(blocks[i+1]) {
			i++
			h.Title += " " + terms.OneLine(blocks[i].Text)
		}
		printed = append(printed, h)
	}
	for i, b := range blocks {
		for _, h := range b.Listed {
			listed = append(listed, Heading{h.Title, h.Level, i})
		}
	}
	if len(listed) >= max(2, numbered) {
		return withoutScenes(listed)
	}
	return withoutScenes(printed)
}

// namesChapter reports whether the block under a chapter's number is its title.
func namesChapter(b Block) bool {
	if b.Level > 0 {
		return !b.isNumbered()
	}
	return chapterName.MatchString(b.Text) || !b.isProse() && len(b.Text) <= LongestHeading
}

// withoutScenes drops the headings within chapters, so that they do not shift the author's numbering.
func withoutScenes(headings []Heading) []Heading {
	deepest := levelOfChapters(headings)
	return slices.DeleteFunc(headings, func(h Heading) bool { return h.Level > deepest })
}

func levelOfChapters(headings []Heading) int {
	var levels []int
	chapters, parts := 0, 0 // the deepest level of each
	for _, h := range headings {
		switch UnstyledLevel(h.Title) {
		case chapterLevel:
			chapters = max(chapters, h.Level)
		case partLevel:
			parts = max(parts, h.Level)
		default:
			levels = append(levels, h.Level)
		}
	}
	if chapters > 0 || len(levels) == 0 {
		return cmp.Or(chapters, parts)
	}
	// A lone heading above all the others is a subtitle.
	slices.Sort(levels)
	return levels[min(1, len(levels)-1)]
}
