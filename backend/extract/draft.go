package extract

import (
	"cmp"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// draft is what a format's parser finds in a file.
type draft struct {
	title, author string // empty unless the format has a place for them
	blocks        []block
	// stated is true when somebody chose the title and author, as a publisher
	// does. A word processor fills them in unasked.
	stated bool
}

// block is a paragraph or a heading.
type block struct {
	text    string
	level   int       // of a heading, from 1; 0 for a paragraph
	isTitle bool      // its style says that it is the story's title
	listed  []heading // the lines of the book's contents that point here
}

// add appends a block, unless it is blank.
func (d *draft) add(text string, level int) {
	if text = strings.TrimSpace(text); text != "" {
		d.blocks = append(d.blocks, block{text: text, level: cmp.Or(level, unstyledLevel(text))})
	}
}

// size is the number of bytes of text.
func (d *draft) size() int {
	size := 0
	for _, b := range d.blocks {
		size += len(b.text)
	}
	return size
}

// document does all that is the same for every format. Each step clears the
// way for the next: the title page is found at the top of what the others leave.
func (d *draft) document(otherTitle string) (story.Document, error) {
	if d.size() > maxText {
		return story.Document{}, overLimit(maxText/megabyte, "MB of text")
	}
	d.blocks = tidyBlocks(d.blocks)
	d.dropJunkMetadata()
	d.dropGutenberg()
	d.blocks = dropContents(d.blocks)
	demoteSentences(d.blocks)
	mendNumerals(d.blocks)
	markNumerals(d.blocks)
	d.blocks = dropIdleBreaks(d.blocks)
	d.liftTitlePage()
	d.blocks = dropIdleBreaks(d.blocks)
	if len(d.blocks) == 0 {
		return story.Document{}, errEmpty
	}
	title := cmp.Or(d.title, otherTitle)
	text, chapters := layOut(title, d.blocks)
	return story.Document{
		Story:    story.Story{Title: title, Author: d.author, Words: terms.Count(text), Untitled: d.title == ""},
		Text:     text,
		Chapters: chapters,
	}, nil
}
