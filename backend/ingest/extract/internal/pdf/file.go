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
)

// file is a PDF in PDFium, which reads from it only what it needs.
type file struct {
	engine  pdfium.Pdfium
	content meter
	handle  references.FPDF_DOCUMENT
}

// meter counts the bytes that are read.
type meter struct {
	*bytes.Reader
	count int
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.Reader.Read(p)
	m.count += n
	return n, err
}

func (f *file) open() error {
	opened, err := f.engine.OpenDocument(&requests.OpenDocument{FileReader: &f.content, FileReaderSize: f.content.Size()})
	switch {
	case errors.Is(err, pdfiumerrors.ErrPassword):
		return ErrPassword
	case errors.Is(err, pdfiumerrors.ErrSecurity):
		return ErrDRM
	case err != nil:
		return damaged(err)
	}
	f.handle, f.content.count = opened.Document, 0
	return nil
}

// unload opens the file afresh once much of it has been read. PDFium keeps every
// picture that it has passed, and would run out of memory in an illustrated book.
func (f *file) unload() error {
	const mostKept = 32 << 20
	if f.content.count < mostKept {
		return nil
	}
	if _, err := f.engine.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: f.handle}); err != nil {
		return damaged(err)
	}
	return f.open()
}

// page names a page, which the library loads on demand in place of the last.
func (f *file) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.handle, Index: index}}
}

func (f *file) isDrawnOn(index int) bool {
	objects, err := f.engine.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: f.page(index)})
	return err == nil && objects.Count > 0
}

// metadata returns "" for a field that is missing, which the library calls an error.
func (f *file) metadata(tag string) string {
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
