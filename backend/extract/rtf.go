package extract

import (
	"context"
	"errors"

	"storyshelf/backend/extract/internal/rtf"
)

func richText(ctx context.Context, name string, data []byte) (draft, error) {
	doc, err := rtf.Parse(ctx, data)
	switch {
	case errors.Is(err, rtf.ErrNotRTF):
		return draft{}, invalid("%s is not really an RTF file; open it in its own program and save it as .rtf or .docx.", name)
	case errors.Is(err, rtf.ErrCutOff):
		return draft{}, invalid("%s is damaged or incomplete; save or download it again.", name)
	case errors.Is(err, rtf.ErrTooDeep):
		return draft{}, invalid("%s is nested beyond the limit of %d levels; save it again as .docx or .txt.", name, rtf.MaxDepth)
	case err != nil:
		return draft{}, err
	}
	result := draft{title: doc.Title, author: doc.Author}
	for _, b := range doc.Blocks {
		result.add(b.Text, b.Level)
	}
	return result, nil
}
