package structure

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// shortestPrologue is the fewest words before the first heading that make a
// chapter of their own. Fewer are a dedication, and chapter 1 stays chapter 1.
const shortestPrologue = 100

// layOut joins the blocks into one text, and finds its chapters.
func layOut(title string, blocks []Block) (string, []story.Chapter) {
	texts, offsets, end := make([]string, len(blocks)), make([]int, len(blocks)), 0
	for i, b := range blocks {
		texts[i], offsets[i] = b.Text, end
		end += len(b.Text) + len(NewParagraph)
	}
	text := strings.Join(texts, NewParagraph)

	starts := chapterStarts(blocks)
	if len(starts) == 0 || ProseWords(blocks[:starts[0].at]) >= shortestPrologue {
		starts = slices.Insert(starts, 0, Heading{Title: title})
	}
	starts[0].at = 0
	chapters := make([]story.Chapter, len(starts))
	for i, start := range starts {
		chapters[i] = story.Chapter{Title: start.Title, Span: story.Span{Start: offsets[start.at], End: len(text)}}
		if i > 0 {
			chapters[i-1].End = chapters[i].Start
		}
	}
	return text, chapters
}

// chapterStarts returns the headings that have prose under them. One that has
// none, such as the title of a part, goes with the chapter after it.
func chapterStarts(blocks []Block) []Heading {
	headings := outline(blocks)
	var starts []Heading
	var parts []string // of each start
	part, first, titles := "", 0, map[string]bool{}
	for i, h := range headings {
		end := len(blocks)
		if i+1 < len(headings) {
			end = headings[i+1].at
		}
		if !slices.ContainsFunc(blocks[h.at:end], Block.isProse) {
			if UnstyledLevel(h.Title) == partLevel || i+1 < len(headings) && h.Level < headings[i+1].Level {
				part = h.Title
			}
			continue
		}
		starts, parts = append(starts, Heading{Title: h.Title, at: headings[first].at}), append(parts, part)
		titles[h.Title] = true
		first = i + 1
	}
	// Where the numbering begins again in each part, only the part tells two chapters apart.
	for i, start := range starts {
		if len(titles) < len(starts) && parts[i] != "" {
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
