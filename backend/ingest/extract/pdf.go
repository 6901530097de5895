package extract

import (
	"context"
	"errors"
	"fmt"

	"storyshelf/backend/ingest/extract/internal/pdf"
	"storyshelf/backend/story"

	"storyshelf/backend/ingest/structure"
)

const (
	errNotPDF  refusal = "is damaged, or is not really a PDF; export it again from its own program."
	errScanned refusal = "is scanned, with pictures of pages and no text; run it through text recognition (OCR) first."
)

func (r *Reader) portableDocument(ctx context.Context, name string, data []byte) (structure.Draft, error) {
	doc, err := r.pdfs.Read(ctx, data, r.CacheDir)
	switch {
	case errors.Is(err, pdf.ErrNotPDF):
		return structure.Draft{}, errNotPDF
	case errors.Is(err, pdf.ErrPassword):
		return structure.Draft{}, errPassword
	case errors.Is(err, pdf.ErrDRM):
		return structure.Draft{}, errDRM
	case errors.Is(err, pdf.ErrScanned):
		return structure.Draft{}, errScanned
	case errors.Is(err, pdf.ErrTooLong):
		return structure.Draft{}, overLimit(pdf.MaxPages, fmt.Sprintf("pages or %d MB of text", pdf.MaxTextBytes/megabyte))
	case errors.Is(err, pdf.ErrNoEngine):
		return structure.Draft{}, story.Errorf(story.CodeInternal,
			"%s was not read because the PDF reader could not start; check that the disk has room, delete %s, and try again.", name, r.CacheDir).Because(err)
	case err != nil:
		return structure.Draft{}, err
	}
	result := structure.Draft{Title: doc.Title, Author: doc.Author}
	for _, b := range doc.Blocks {
		result.Add(b.Text, b.Level)
	}
	return result, nil
}
