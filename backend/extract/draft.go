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
}

// block is a paragraph or a heading.
type block struct {
	text  string
	level int // of a heading, from 1; 0 for a paragraph
}

// add appends a block, unless it is blank.
func (d *draft) add(text string, level int) {
	if text = strings.TrimSpace(text); text != "" {
		d.blocks = append(d.blocks, block{text, cmp.Or(level, unstyledLevel(text))})
	}
}

func (d draft) document(otherTitle string) story.Document {
	d.liftTitlePage()
	title := cmp.Or(d.title, otherTitle)
	text, chapters := layOut(title, d.blocks)
	return story.Document{
		Story:    story.Story{Title: title, Author: d.author, Words: terms.Count(text)},
		Text:     text,
		Chapters: chapters,
	}
}
