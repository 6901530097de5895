package extract

import (
	"context"
	"errors"

	"storyshelf/backend/extract/internal/pdf"
)

func (r *Reader) portableDocument(ctx context.Context, name string, data []byte) (draft, error) {
	doc, err := r.pdfs.Read(ctx, data, r.CacheDir)
	if err != nil {
		return draft{}, pdfFailure(name, err)
	}
	result := draft{title: doc.Title, author: doc.Author}
	for _, b := range doc.Blocks {
		result.add(b.Text, b.Level)
	}
	return result, nil
}

func pdfFailure(name string, err error) error {
	switch {
	case errors.Is(err, pdf.ErrNotPDF):
		return invalid("%s is damaged or is not really a PDF; export it again from its own program.", name)
	case errors.Is(err, pdf.ErrDamaged):
		return invalid("%s is damaged or incomplete; download or export it again.", name).Because(err)
	case errors.Is(err, pdf.ErrPassword):
		return invalid("%s is locked with a password; open it and save a copy without one.", name)
	case errors.Is(err, pdf.ErrDRM):
		return invalid("%s is protected by DRM; add a copy that is DRM-free.", name)
	case errors.Is(err, pdf.ErrScanned):
		return invalid("%s is scanned and has no text, only pictures of pages; run it through text recognition (OCR) first.", name)
	case errors.Is(err, pdf.ErrTooLong):
		return invalid("%s is over the limit of %d pages or %d MB of text; split it into smaller files.", name, pdf.MaxPages, pdf.MaxTextBytes/1_000_000)
	}
	return err
}
