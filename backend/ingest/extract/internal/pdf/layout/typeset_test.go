package layout_test

import (
	"strings"
	"unicode/utf8"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// The tests set ten-point type whose every character is half an em wide.
const (
	size   = 10
	pitch  = 12
	margin = 50
	top    = 100
)

func line(text string, left, baseline, size float64) layout.Line {
	return layout.Line{Text: text, Left: left, Right: left + float64(utf8.RuneCountInString(text))*size/2, Baseline: baseline, Size: size}
}

// column sets rows as they look: spaces indent, an empty row is a gap, and each # adds four points.
func column(left float64, rows ...string) layout.Page {
	var page layout.Page
	for i, row := range rows {
		text := strings.TrimLeft(row, " #")
		indent := len(row) - len(strings.TrimLeft(row, " "))
		page = append(page, line(text, left+float64(indent)*size/2, top+float64(i)*pitch, size+4*float64(strings.Count(row, "#"))))
	}
	return page
}

func page(rows ...string) layout.Page { return column(margin, rows...) }

// read returns the blocks, with a # before a heading for each level.
func read(pages []layout.Page, outline ...layout.Bookmark) []string {
	var texts []string
	for _, b := range layout.Blocks(pages, outline) {
		texts = append(texts, strings.Repeat("#", b.Level)+b.Text)
	}
	return texts
}

// prose is a paragraph of two lines that differs with its subject.
func prose(subject string) (rows []string, text string) {
	rows = []string{"  The " + subject + " came down to the harbour and", "waited for the " + subject + "."}
	return rows, strings.TrimSpace(strings.Join(rows, " "))
}
