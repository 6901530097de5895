// Package extract turns story files into documents: a title, an author, and
// text in chapters whose paragraphs are separated by blank lines.
package extract

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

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
	base := strings.ToValidUTF8(filepath.Base(name), "\ufffd")
	info, err := fs.Stat(files, name)
	if err != nil {
		return story.Document{}, unreadable(base, err)
	}
	parse, known := r.formats[strings.ToLower(filepath.Ext(base))]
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
	text, err := decode(data)
	if err != nil || strings.Contains(text, "\x00") || strings.HasPrefix(text, `{\rtf`) {
		return refuse("%s does not hold plain text; open it in its own program and save it as UTF-8 text.", base)
	}
	doc := parse(text).document(base)
	if doc.Words == 0 {
		return refuse("%s has no text in it; choose another file.", base)
	}
	return doc, nil
}

func decode(data []byte) (string, error) {
	// The library looks at only 1,024 bytes and ignores the last character, so it
	// is pointed at the first accent, however late that comes.
	accent := max(0, bytes.IndexFunc(data, func(r rune) bool { return r > unicode.MaxASCII }))
	encoding, _, _ := charset.DetermineEncoding(append(data[accent:], '\n'), "")
	decoded, err := encoding.NewDecoder().Bytes(data)
	tidy := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\f", "\n", "\u00a0", " ")
	return norm.NFC.String(tidy.Replace(strings.ToValidUTF8(string(decoded), "\ufffd"))), err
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
