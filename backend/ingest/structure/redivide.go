package structure

import (
	"fmt"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Redivided finds the chapters of a stored text again. It has lost its styles, so the chapters that it has stand in for its contents.
func Redivided(doc story.Document) []story.Chapter {
	titles := map[int]string{}
	for i, chapter := range doc.Chapters {
		// The text before the first heading was named after the story.
		if isLead := i == 0 && !strings.Contains(Folded(chapter.Of(doc.Text)), Folded(chapter.Title)) || chapter.Title == doc.FileTitle; !isLead {
			titles[chapter.Start] = chapter.Title
		}
	}
	var blocks []Block
	at := 0
	for text := range strings.SplitSeq(doc.Text, NewParagraph) {
		if strings.TrimSpace(text) == "" {
			return doc.Chapters // no text that was laid out has a blank paragraph
		}
		b := Block{Text: text}
		if title, starts := titles[at]; starts {
			b.Listed = []Heading{{Title: title, Level: 1}}
		}
		blocks, at = append(blocks, b), at+len(text)+len(NewParagraph)
	}
	markHeadings(blocks, nil)
	_, chapters := layOut(doc.Chapters[0].Title, blocks)
	// Styles knew more than the words do.
	if 2*len(chapters) < len(doc.Chapters) {
		return doc.Chapters
	}
	return chapters
}

// Doubts says where a story's chapters look wrong.
func Doubts(doc story.Document) (notes []string) {
	const (
		longBook  = 20_000 // words
		mostNotes = 3
	)
	if len(doc.Chapters) == 1 && doc.Words >= longBook {
		return []string{fmt.Sprintf("No chapters were found in its %s.", terms.Counted(doc.Words, "word"))}
	}
	var last label
	lastAt, counting := -1, 0
	for i, chapter := range doc.Chapters {
		l, isLabel := labelOf(chapter.Title)
		if !isLabel || l.number == lastNumber {
			continue
		}
		// A heading that lost its number, or was renamed, still takes its place in the count.
		if step := l.number - last.number; lastAt >= 0 && (step == 1 || step == i-lastAt) {
			counting++
		} else if lastAt >= 0 && l.number != 1 && len(notes) < mostNotes {
			notes = append(notes, fmt.Sprintf("The numbers go from “%s” to “%s”, so a heading may be missing or misprinted.", doc.Chapters[lastAt].Title, chapter.Title))
		}
		last, lastAt = l, i
	}
	if counting == 0 && !last.isChapter() {
		return nil // Titles may happen to begin with numbers.
	}
	return notes
}

// TitleFromParagraph names a chapter that a person starts there.
func TitleFromParagraph(paragraph string) string {
	if len(paragraph) <= LongestHeading && !(Block{Text: paragraph}).IsStory() {
		return terms.OneLine(paragraph)
	}
	return TitleFromOpening(paragraph)
}
