package extract

import (
	"context"
	"errors"
	"fmt"

	"storyshelf/backend/extract/internal/pdf"
	"storyshelf/backend/story"
)

const (
	errNotPDF  refusal = "is damaged, or is not really a PDF; export it again from its own program."
	errScanned refusal = "is scanned, with pictures of pages and no text; run it through text recognition (OCR) first."
)

func (r *Reader) portableDocument(ctx context.Context, name string, data []byte) (draft, error) {
	doc, err := r.pdfs.Read(ctx, data, r.CacheDir)
	switch {
	case errors.Is(err, pdf.ErrNotPDF):
		return draft{}, errNotPDF
	case errors.Is(err, pdf.ErrPassword):
		return draft{}, errPassword
	case errors.Is(err, pdf.ErrDRM):
		return draft{}, errDRM
	case errors.Is(err, pdf.ErrScanned):
		return draft{}, errScanned
	case errors.Is(err, pdf.ErrTooLong):
		return draft{}, overLimit(pdf.MaxPages, fmt.Sprintf("pages or %d MB of text", pdf.MaxTextBytes/megabyte))
	case errors.Is(err, pdf.ErrNoEngine):
		return draft{}, story.Errorf(story.CodeInternal,
			"%s was not read because the PDF reader could not start; check that the disk has room, delete %s, and try again.", name, r.CacheDir).Because(err)
	case err != nil:
		return draft{}, err
	}
	result := draft{title: doc.Title, author: doc.Author}
	for _, b := range doc.Blocks {
		result.add(b.Text, b.Level)
	}
	return result, nil
}
