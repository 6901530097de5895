// Package extract turns story files into documents: a title, an author, and
// text in chapters whose paragraphs are separated by blank lines.
package extract

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"storyshelf/backend/story"
)

// maxBytes is about fifteen times War and Peace.
const maxBytes = 50_000_000

// Reader reads the formats that Storyshelf knows.
type Reader struct {
	formats map[string]func(text string) draft
}

// NewReader returns a Reader.
func NewReader() *Reader {
	// The whole file decides its encoding, as the first accent may come late.
	mimetype.SetLimit(0)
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
	base := path.Base(name)
	info, err := fs.Stat(files, name)
	if err != nil {
		return story.Document{}, unreadable(base, err)
	}
	parse, known := r.formats[strings.ToLower(path.Ext(base))]
	switch {
	case !known || !info.Mode().IsRegular():
		return refuse("%s is not a kind of file that Storyshelf reads; save it as .txt or .md.", base)
	case info.Size() > maxBytes:
		return refuse("%s is over the limit of %d MB; split it into smaller files.", base, maxBytes/1_000_000)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return story.Document{}, unreadable(base, err)
	}
	kind := mimetype.Detect(data)
	if !isText(kind) {
		return refuse("%s does not hold plain text; open it in its own program and save it as text.", base)
	}
	text, err := decode(data, kind)
	if err != nil {
		return story.Document{}, fmt.Errorf("decode %s: %w", base, err)
	}
	doc := parse(text).document(base)
	if doc.Words == 0 {
		return refuse("%s has no text in it; choose another file.", base)
	}
	return doc, nil
}

func isText(kind *mimetype.MIME) bool {
	return kind != nil && !kind.Is("text/rtf") && (kind.Is("text/plain") || isText(kind.Parent()))
}

func decode(data []byte, kind *mimetype.MIME) (string, error) {
	encoding, _, _ := charset.DetermineEncoding(data, kind.String())
	decoded, err := encoding.NewDecoder().Bytes(data)
	tidy := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\f", "\n")
	return norm.NFC.String(tidy.Replace(string(decoded))), err
}

func refuse(format string, args ...any) (story.Document, error) {
	return story.Document{}, story.Errorf(story.CodeInvalid, format, args...)
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return story.Errorf(story.CodeInvalid, "%s does not exist; check its name and folder.", name).Because(err)
	}
	return story.Errorf(story.CodeInvalid, "%s cannot be opened; check that you are allowed to read it.", name).Because(err)
}
