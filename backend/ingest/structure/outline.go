package structure

import (
	"cmp"
	"slices"

	"storyshelf/backend/internal/terms"
)

// Heading is a place where a chapter might begin.
type Heading struct {
	Title string
	Level int // from 1
	at    int // the index of its block
}

// outline returns the headings of parts and chapters: those in the book's own
// contents, unless the text numbers more chapters than they list.
func outline(blocks []Block) []Heading {
	var listed []Heading
	var chapters, agreed, numbered int
	saysChapter := false
	for i, b := range blocks {
		for _, h := range b.Listed {
			if listed = append(listed, Heading{h.Title, h.Level, i}); matterOf(h.Title) == noMatter && !framing.MatchString(h.Title) {
				chapters++
			}
			if b.inSeries {
				agreed++
			}
		}
		if b.inSeries {
			l, _ := labelOf(b.Text)
			numbered, saysChapter = numbered+1, l.isChapter()
		}
	}
	// Numbers that the contents pass over are those of scenes.
	if len(listed) < 2 || numbered > chapters && (saysChapter || chapters < 2 || 2*agreed >= chapters) {
		return withoutScenes(printed(blocks))
	}
	return withoutScenes(listed)
}

// printed returns the headings in the text. A title on the line under a number is part of it.
func printed(blocks []Block) (headings []Heading) {
	mayBeTitled := func(i int) bool { return blocks[i].Level > 0 && i+2 < len(blocks) && isBare(blocks[i].Text) }
	bare, titled := 0, 0
	for i := range blocks {
		if mayBeTitled(i) {
			if bare++; namesChapter(blocks[i+1]) || isTitleCased(blocks[i+1].Text) {
				titled++
			}
		}
	}
	// Where most chapters have a title, one may look like a sentence.
	const longestTitle = 100 // bytes
	areTitled := 3*titled >= 2*bare
	for i := 0; i < len(blocks); i++ {
		if blocks[i].Level == 0 {
			continue
		}
		h := Heading{terms.OneLine(blocks[i].Text), blocks[i].Level, i}
		if mayBeTitled(i) {
			next := blocks[i+1]
			if namesChapter(next) || areTitled && next.Level == 0 && len(next.Text) <= longestTitle && (isTitleCased(next.Text) || !next.IsSentence()) && !Dateline.MatchString(next.Text) {
				h.Title += " " + terms.OneLine(next.Text)
				i++
			}
		}
		headings = append(headings, h)
	}
	return headings
}

// namesChapter reports whether the block under a chapter's number is plainly its title.
func namesChapter(b Block) bool {
	if b.Level > 0 {
		return !b.isNumbered() && !b.inSeries
	}
	return b.mayBeTitle() || !b.isProse() && len(b.Text) <= LongestHeading
}

// withoutScenes drops the headings within chapters, so that they do not shift the author's numbering.
func withoutScenes(headings []Heading) []Heading {
	deepest := levelOfChapters(headings)
	return slices.DeleteFunc(headings, func(h Heading) bool { return h.Level > deepest })
}

func levelOfChapters(headings []Heading) int {
	var levels []int
	chapters, others := 0, 0 // the deepest level of each
	for _, h := range headings {
		switch l, _ := labelOf(h.Title); {
		case l.isChapter():
			chapters = max(chapters, h.Level)
		case IsHeading(h.Title) || matterOf(h.Title) != noMatter:
			others = max(others, h.Level)
		default:
			levels = append(levels, h.Level)
		}
	}
	if chapters > 0 || len(levels) == 0 {
		return cmp.Or(chapters, others)
	}
	// A lone heading above all the others is a subtitle.
	slices.Sort(levels)
	return levels[min(1, len(levels)-1)]
}
