package extract

import (
	"errors"
	"strings"

	"storyshelf/backend/story"

	"storyshelf/backend/ingest/structure"
)

// Pasted extracts the story in text that came from no file. Without a title
// of its own, it is called by its first words.
func Pasted(text string) (story.Document, error) {
	if len(text) > maxText {
		return story.Document{}, invalid("That text is over the limit of %d MB; paste a part of it.", maxText/megabyte)
	}
	doc, err := safely("That text", func() (story.Document, error) { return looseText(text, structure.Draft{}) })
	if errors.Is(err, errEmpty) {
		return story.Document{}, invalid("There is no text; paste a story or a blurb.")
	}
	return doc, err
}

// looseText finishes a draft with text that has no extension to say whether it is Markdown.
func looseText(text string, d structure.Draft) (story.Document, error) {
	text = unixLines(strings.TrimPrefix(text, "\ufeff"))
	if strings.HasPrefix(strings.TrimSpace(text), "# ") && checkMarkdown(text) == nil {
		d.Blocks = markdown(text).Blocks
	} else {
		d.Blocks = plainText(text).Blocks
	}
	return finish(d, structure.TitleFromOpening(text))
}
