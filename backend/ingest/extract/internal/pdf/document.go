package pdf

import (
	"fmt"

	"github.com/klippa-app/go-pdfium/requests"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// Pages can share their content, so a small file may hold any amount of text.
// Both limits are about ten times War and Peace.
const (
	MaxTextBytes = 30_000_000
	maxLines     = 600_000
)

func (f *file) document() (Document, error) {
	count, err := f.engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.handle})
	if err != nil {
		return Document{}, damaged(err)
	}
	if count.PageCount > MaxPages {
		return Document{}, ErrTooLong
	}
	pages := make([]layout.Page, count.PageCount)
	var textBytes, lines, pictures int
	for i := range pages {
		if err := f.unload(); err != nil {
			return Document{}, err
		}
		if pages[i], err = f.lines(i); err != nil {
			return Document{}, damaged(fmt.Errorf("page %d: %w", i+1, err))
		}
		for _, line := range pages[i] {
			textBytes += len(line.Text)
		}
		if lines += len(pages[i]); lines > maxLines || textBytes > MaxTextBytes {
			return Document{}, ErrTooLong
		}
		if len(pages[i]) == 0 && f.isDrawnOn(i) {
			pictures++
		}
	}
	blocks := layout.Blocks(pages, f.outline())
	// A library's scan may open with a typed notice, and a scanner may stamp each page.
	if pictures*10 > len(pages)*9 || len(blocks) == 0 && lines+pictures > 0 {
		return Document{}, ErrScanned
	}
	return Document{Title: f.metadata("Title"), Author: f.metadata("Author"), Blocks: blocks}, nil
}
