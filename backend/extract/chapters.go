package extract

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// shortestPrologue is the fewest words before the first heading that make a
// chapter of their own. Fewer are a dedication, and chapter 1 stays chapter 1.
const shortestPrologue = 100

// layOut joins the blocks into one text, and finds its chapters.
func layOut(title string, blocks []block) (string, []story.Chapter) {
	texts, offsets, end := make([]string, len(blocks)), make([]int, len(blocks)), 0
	for i, b := range blocks {
		texts[i], offsets[i] = b.text, end
		end += len(b.text) + len(newParagraph)
	}
	text := strings.Join(texts, newParagraph)

	starts := chapterStarts(blocks)
	if len(starts) == 0 || proseWords(blocks[:starts[0].at]) >= shortestPrologue {
		starts = slices.Insert(starts, 0, heading{title: title})
	}
	starts[0].at = 0
	chapters := make([]story.Chapter, len(starts))
	for i, start := range starts {
		chapters[i] = story.Chapter{Title: start.title, Span: story.Span{Start: offsets[start.at], End: len(text)}}
		if i > 0 {
			chapters[i-1].End = chapters[i].Start
		}
	}
	return text, chapters
}

// chapterStarts returns the headings that have prose under them. One that has
// none, such as the title of a part, goes with the chapter after it.
func chapterStarts(blocks []block) []heading {
	headings := outline(blocks)
	var starts []heading
	var parts []string // of each start
	part, first, titles := "", 0, map[string]bool{}
	for i, h := range headings {
		end := len(blocks)
		if i+1 < len(headings) {
			end = headings[i+1].at
		}
		if !slices.ContainsFunc(blocks[h.at:end], block.isProse) {
			if unstyledLevel(h.title) == partLevel || i+1 < len(headings) && h.level < headings[i+1].level {
				part = h.title
			}
			continue
		}
		starts, parts = append(starts, heading{title: h.title, at: headings[first].at}), append(parts, part)
		titles[h.title] = true
		first = i + 1
	}
	// Where the numbering begins again in each part, only the part tells two chapters apart.
	for i, start := range starts {
		if len(titles) < len(starts) && parts[i] != "" {
			starts[i].title = start.title + " (" + parts[i] + ")"
		}
	}
	return starts
}

func proseWords(blocks []block) int {
	words := 0
	for _, b := range blocks {
		if b.isProse() {
			words += terms.Count(b.text)
		}
	}
	return words
}
