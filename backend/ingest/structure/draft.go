// Package structure makes a story of the blocks of text that a format gives: it finds the title,
// the author and the chapters, and drops what is no part of the story. Draft.Document has the steps.
package structure

import (
	"cmp"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Draft is what a format's parser finds in a file.
type Draft struct {
	Title, Author string // empty unless the format has a place for them
	Blocks        []Block
	// Stated is true when somebody chose the title and author, as a publisher
	// does. A word processor fills them in unasked.
	Stated bool
}

// Block is a paragraph or a heading.
type Block struct {
	Text     string
	Level    int       // of a heading, from 1; 0 for a paragraph
	isTitle  bool      // its style says that it is the story's title
	inSeries bool      // it is one of the headings that were found to divide the text
	Listed   []Heading // the lines of the book's contents that point here
}

// Add appends a block, unless it is blank.
func (d *Draft) Add(text string, level int) {
	if text = strings.TrimSpace(text); text != "" {
		d.Blocks = append(d.Blocks, Block{Text: text, Level: level})
	}
}

// Size is the number of bytes of text.
func (d *Draft) Size() int {
	size := 0
	for _, b := range d.Blocks {
		size += len(b.Text)
	}
	return size
}

// Document does all that is the same for every format. Each step clears the
// way for the next: the title page is found at the top of what the others leave.
// The document has no text if the draft held no story.
func (d *Draft) Document(otherTitle string) story.Document {
	d.Blocks = tidyBlocks(d.Blocks)
	d.DropJunkMetadata()
	d.dropGutenberg()
	var contents []string
	d.Blocks, contents = dropContents(d.Blocks)
	markHeadings(d.Blocks, contents)
	d.Blocks = dropIdleBreaks(d.Blocks)
	d.liftTitlePage()
	d.Blocks = dropIdleBreaks(d.Blocks)
	if len(d.Blocks) == 0 {
		return story.Document{}
	}
	title := cmp.Or(d.Title, otherTitle)
	text, chapters := layOut(title, d.Blocks)
	return story.Document{
		Story:    story.Story{Title: title, Author: d.Author, Words: terms.Count(text), Untitled: d.Title == ""},
		Text:     text,
		Chapters: chapters,
	}
}
