package extract

import (
	"context"
	"errors"

	"storyshelf/backend/extract/internal/rtf"
)

const errNotRTF refusal = "is not really an RTF file; open it in its own program and save it as .rtf or .docx."

func richText(ctx context.Context, _ string, data []byte) (draft, error) {
	doc, err := rtf.Parse(ctx, data)
	switch {
	case errors.Is(err, rtf.ErrNotRTF):
		return draft{}, errNotRTF
	case errors.Is(err, rtf.ErrTooDeep):
		return draft{}, errTooDeep
	case err != nil:
		return draft{}, err
	}
	result := draft{title: doc.Title, author: doc.Author}
	for _, b := range doc.Blocks {
		result.addStyled(b.Text, style{level: b.Level, isTitle: b.IsTitle})
	}
	return result, nil
}
