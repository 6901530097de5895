package extract

import (
	"cmp"
	"regexp"
	"slices"

	"storyshelf/backend/terms"
)

// heading is a place where a chapter might begin.
type heading struct {
	title string
	level int // from 1
	at    int // the index of its block
}

// chapterName matches a short line that is not a sentence, a date or a speech.
var chapterName = regexp.MustCompile(`^\p{Lu}[^\d\n.!?“”"]{0,58}\pL$`)

// outline returns the headings of parts and chapters: those in the book's own
// contents, unless the text numbers more chapters than they list.
func outline(blocks []block) []heading {
	var listed, printed []heading
	numbered := 0
	for i := 0; i < len(blocks); i++ {
		b := blocks[i]
		if b.level == 0 {
			continue
		}
		h := heading{terms.OneLine(b.text), b.level, i}
		if unstyledLevel(b.text) == chapterLevel {
			numbered++
		}
		if bareHeading.MatchString(b.text) && i+2 < len(blocks) && namesChapter(blocks[i+1]) {
			i++
			h.title += " " + terms.OneLine(blocks[i].text)
		}
		printed = append(printed, h)
	}
	for i, b := range blocks {
		for _, h := range b.listed {
			listed = append(listed, heading{h.title, h.level, i})
		}
	}
	if len(listed) >= max(2, numbered) {
		return withoutScenes(listed)
	}
	return withoutScenes(printed)
}

// namesChapter reports whether the block under a chapter's number is its title.
func namesChapter(b block) bool {
	if b.level > 0 {
		return !b.isNumbered()
	}
	return chapterName.MatchString(b.text) || !b.isProse() && len(b.text) <= longestHeading
}

// withoutScenes drops the headings within chapters, so that they do not shift the author's numbering.
func withoutScenes(headings []heading) []heading {
	deepest := levelOfChapters(headings)
	return slices.DeleteFunc(headings, func(h heading) bool { return h.level > deepest })
}

func levelOfChapters(headings []heading) int {
	var levels []int
	chapters, parts := 0, 0 // the deepest level of each
	for _, h := range headings {
		switch unstyledLevel(h.title) {
		case chapterLevel:
			chapters = max(chapters, h.level)
		case partLevel:
			parts = max(parts, h.level)
		default:
			levels = append(levels, h.level)
		}
	}
	if chapters > 0 || len(levels) == 0 {
		return cmp.Or(chapters, parts)
	}
	// A lone heading above all the others is a subtitle.
	slices.Sort(levels)
	return levels[min(1, len(levels)-1)]
}
