// Package layout turns the lines that are printed on pages back into the
// paragraphs and headings that they were set from.
package layout

import (
	"slices"
)

// Line is a line of type. Lengths are in points, and Baseline grows down the page.
type Line struct {
	Text                  string // with no space at either end
	Left, Right, Baseline float64
	Size                  float64
}

// Page is a page's lines in the order they were drawn. A line may come in pieces.
type Page []Line

// Bookmark is an entry in a document's outline.
type Bookmark struct {
	Title       string
	Page, Depth int // both from 0
}

// Block is a paragraph or a heading.
type Block struct {
	Text  string
	Level int // of a heading, from 1; 0 for a paragraph
}

// Blocks returns what the pages say, without their headers, footers and numbers.
func Blocks(pages []Page, outline []Bookmark) []Block {
	pages = slices.Clone(pages)
	for i, page := range pages {
		pages[i] = joinPieces(untangle(slices.DeleteFunc(slices.Clone(page), func(line Line) bool { return line.Text == "" })))
	}
	body := measureBody(pages)
	pages = dropRunningLines(dropContents(pages), body)
	words := countWords(pages)
	for i, page := range pages {
		pages[i] = inReadingOrder(joinDropCaps(page, body, words))
	}
	paragraphs := joinLines(place(pages, body), body, words)
	markHeadings(paragraphs, body)
	paragraphs = applyOutline(joinLabels(paragraphs), outline, len(pages))

	blocks := make([]Block, len(paragraphs))
	for i, p := range paragraphs {
		blocks[i] = p.Block
	}
	return blocks
}
