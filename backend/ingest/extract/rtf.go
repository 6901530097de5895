package extract

import (
	"context"
	"errors"

	"storyshelf/backend/ingest/extract/internal/rtf"

	"storyshelf/backend/ingest/structure"
)

const errNotRTF refusal = "is not really an RTF file; open it in its own program and save it as .rtf or .docx."

func richText(ctx context.Context, _ string, data []byte) (structure.Draft, error) {
	doc, err := rtf.Parse(ctx, data)
	switch {
	case errors.Is(err, rtf.ErrNotRTF):
		return structure.Draft{}, errNotRTF
	case errors.Is(err, rtf.ErrTooDeep):
		return structure.Draft{}, errTooDeep
	case err != nil:
		return structure.Draft{}, err
	}
	result := structure.Draft{Title: doc.Title, Author: doc.Author}
	for _, b := range doc.Blocks {
		result.AddStyled(b.Text, b.Level, b.IsTitle)
	}
	return result, nil
}
