// Package extract turns story files into documents: a title, an author, and
// text in chapters whose paragraphs are separated by blank lines.
package extract

import (
	"io/fs"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// Reader reads the formats that Storyshelf knows.
type Reader struct {
	formats map[string]func(text string) draft
}

// NewReader returns a Reader.
func NewReader() *Reader {
	return &Reader{formats: map[string]func(string) draft{
		".txt":      plainText,
		".md":       markdown,
		".markdown": markdown,
	}}
}

// Extensions lists the file extensions that can be read, with their dots.
func (r *Reader) Extensions() []string { return slices.Sorted(maps.Keys(r.formats)) }

// Read extracts the story in a file. The document has no id or path yet.
func (r *Reader) Read(files fs.FS, name string) (story.Document, error) {
	if _, err := fs.Stat(files, name); err != nil {
		return story.Document{}, unreadable(name, err)
	}
	parse, known := r.formats[extension(name)]
	if !known {
		return story.Document{}, invalid("%s is not a kind of file that Storyshelf reads; save it as .txt or .md.", baseName(name))
	}
	text, err := readText(files, name)
	if err != nil {
		return story.Document{}, err
	}
	doc := parse(text).document(titleFromFileName(baseName(name)))
	if doc.Words == 0 {
		return story.Document{}, invalid("%s has no text in it; choose another file.", baseName(name))
	}
	return doc, nil
}

// Pasted extracts the story in text that came from no file. Without a title
// of its own, it is called by its first words.
func Pasted(text string) (story.Document, error) {
	if len(text) > maxBytes {
		return story.Document{}, invalid("That text is over the limit of %d MB; paste a part of it.", maxBytes/1_000_000)
	}
	text = tidy(strings.ReplaceAll(text, "\x00", ""))
	parse := plainText
	if strings.HasPrefix(strings.TrimSpace(text), "# ") {
		parse = markdown
	}
	doc := parse(text).document(titleFromOpening(text))
	if doc.Words == 0 {
		return story.Document{}, invalid("There is no text; paste a story or a blurb.")
	}
	return doc, nil
}
