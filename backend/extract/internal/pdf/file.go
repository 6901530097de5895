package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"storyshelf/backend/extract/internal/pdf/layout"
)

// Pages can share their content, so a small file may hold any amount of text.
// Both limits are about ten times War and Peace.
const (
	MaxTextBytes = 30_000_000
	maxLines     = 600_000
)

// file is a PDF that is open in PDFium.
type file struct {
	engine pdfium.Pdfium
	handle references.FPDF_DOCUMENT
}

func open(engine pdfium.Pdfium, data []byte) (file, error) {
	opened, err := engine.OpenDocument(&requests.OpenDocument{FileReader: bytes.NewReader(data), FileReaderSize: int64(len(data))})
	switch {
	case errors.Is(err, pdfiumerrors.ErrPassword):
		return file{}, ErrPassword
	case errors.Is(err, pdfiumerrors.ErrSecurity):
		return file{}, ErrDRM
	case err != nil:
		return file{}, damaged(err)
	}
	return file{engine, opened.Document}, nil
}

func (f file) document() (Document, error) {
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

// page names a page, which the library loads on demand in place of the last.
func (f file) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.handle, Index: index}}
}

func (f file) isDrawnOn(index int) bool {
	objects, err := f.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: f.page(index)})
	return err == nil && objects.Count > 0
}

// metadata returns "" for a field that is missing, which the library calls an error.
func (f file) metadata(tag string) string {
	field, err := f.engine.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: f.handle, Tag: tag})
	if err != nil {
		return ""
	}
	return printable(field.Value)
}

// printable drops control characters, and leaves one space between words.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, isBlank), " ")
}

func damaged(cause error) error { return fmt.Errorf("%w: %w", ErrDamaged, cause) }
