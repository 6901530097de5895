package structure

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// layOut joins the blocks into one text, and finds its chapters.
func layOut(title string, blocks []Block) (string, []story.Chapter) {
	texts, offsets := make([]string, len(blocks)), make([]int, len(blocks)+1)
	for i, b := range blocks {
		texts[i], offsets[i+1] = b.Text, offsets[i]+len(b.Text)+len(NewParagraph)
	}
	text := strings.Join(texts, NewParagraph)

	starts, end := withoutMatter(chapterStarts(blocks), blocks, title)
	chapters := make([]story.Chapter, len(starts))
	for i, start := range slices.Backward(starts) {
		chapters[i] = story.Chapter{Title: start.Title, Span: story.Span{Start: offsets[start.at], End: min(offsets[end], len(text))}}
		end = start.at
	}
	return text, chapters
}

// chapterStarts returns the headings that have prose under them. One that has
// none, such as the title of a part, goes with the chapter after it.
func chapterStarts(blocks []Block) []Heading {
	headings := outline(blocks)
	var starts []Heading
	var parts []string // of each start
	part, first, partOf, repeats := "", 0, map[string]string{}, false
	for i, h := range headings {
		end, isAbove := len(blocks), false
		if i+1 < len(headings) {
			end, isAbove = headings[i+1].at, h.Level < headings[i+1].Level
		}
		l, _ := labelOf(h.Title)
		words := ProseWords(blocks[h.at:end])
		if hasOnlyEpigraph := isAbove && l.isPart() && words < shortestPrologue; words == 0 || hasOnlyEpigraph {
			if isAbove || l.isPart() {
				part = h.Title
			}
			continue
		}
		starts, parts = append(starts, Heading{Title: h.Title, at: headings[first].at}), append(parts, part)
		if other, met := partOf[h.Title]; met && other != part {
			repeats = true
		}
		partOf[h.Title], first = part, i+1
	}
	// Where the numbering begins again in each part, only the part tells two chapters apart.
	for i, start := range starts {
		if repeats && parts[i] != "" && matterOf(start.Title) == noMatter {
			starts[i].Title = start.Title + " (" + parts[i] + ")"
		}
	}
	return starts
}

// ProseWords counts the words of the blocks that are not headings.
func ProseWords(blocks []Block) int {
	words := 0
	for _, b := range blocks {
		if b.isProse() {
			words += terms.Count(b.Text)
		}
	}
	return words
}
