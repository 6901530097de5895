// Package extract turns story files into documents: a title, an author, and
// text in chapters whose paragraphs are separated by blank lines.
package extract

import (
	"context"
	"io/fs"
	"iter"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// parser finds the story in the bytes of a file. Its error is a sentence about "the file called name".
type parser func(ctx context.Context, name string, data []byte) (draft, error)

// Reader reads the formats that Storyshelf knows. It is safe for concurrent use.
type Reader struct {
	formats map[string]parser
}

// NewReader returns a Reader, which loads nothing until it is needed.
func NewReader() *Reader {
	return &Reader{formats: map[string]parser{
		".txt":      textual(plainText),
		".md":       textual(markdown),
		".markdown": textual(markdown),
	}}
}

// Close frees what reading has loaded.
func (r *Reader) Close() error { return nil }

// Extensions lists the file extensions that can be read, with their dots.
func (r *Reader) Extensions() []string { return slices.Sorted(maps.Keys(r.formats)) }

// Notices reports whether a file in a folder deserves to be read, or else to be refused aloud.
func (r *Reader) Notices(name string) bool { return r.formats[extension(name)] != nil }

// Read yields the stories in a file: one, or one for each row of a table. They
// have no id or path yet. A row that fails does not end the table.
func (r *Reader) Read(ctx context.Context, files fs.FS, name string) iter.Seq2[story.Document, error] {
	return func(yield func(story.Document, error) bool) { yield(r.ReadOne(ctx, files, name)) }
}

// ReadOne extracts the story in a file that is not a table.
func (r *Reader) ReadOne(ctx context.Context, files fs.FS, name string) (story.Document, error) {
	if _, err := fs.Stat(files, name); err != nil {
		return story.Document{}, unreadable(name, err)
	}
	parse, known := r.formats[extension(name)]
	if !known {
		return story.Document{}, invalid("%s is not a kind of file that Storyshelf reads; save it as .txt or .md.", baseName(name))
	}
	data, err := readFile(files, name)
	if err != nil {
		return story.Document{}, err
	}
	found, err := parse(ctx, baseName(name), data)
	if err != nil {
		return story.Document{}, err
	}
	doc := found.document(titleFromFileName(baseName(name)))
	if doc.Words == 0 {
		return story.Document{}, invalid("%s has no text in it; choose another file.", baseName(name))
	}
	return doc, nil
}

func textual(parse func(text string) draft) parser {
	return func(_ context.Context, name string, data []byte) (draft, error) {
		text, err := plainString(name, data)
		return parse(text), err
	}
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
