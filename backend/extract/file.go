package extract

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"storyshelf/backend/story"
)

// maxBytes is about fifteen times War and Peace.
const maxBytes = 50_000_000

func readFile(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, invalid("%s is not a kind of file that Storyshelf reads; choose an ordinary file.", baseName(name))
	case info.Size() > maxBytes:
		return nil, invalid("%s is over the limit of %d MB; split it into smaller files.", baseName(name), maxBytes/1_000_000)
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

func readText(files fs.FS, name string) (string, error) {
	data, err := readFile(files, name)
	if err != nil {
		return "", err
	}
	return plainString(baseName(name), data)
}

func plainString(name string, data []byte) (string, error) {
	text, err := decode(data)
	if err != nil || strings.Contains(text, "\x00") || strings.HasPrefix(text, `{\rtf`) {
		return "", invalid("%s does not hold plain text; open it in its own program and save it as UTF-8 text.", name)
	}
	return text, nil
}

func decode(data []byte) (string, error) {
	// The library looks at only 1,024 bytes and ignores the last character, so it
	// is pointed at the first accent, however late that comes.
	accent := max(0, bytes.IndexFunc(data, func(r rune) bool { return r > unicode.MaxASCII }))
	encoding, _, _ := charset.DetermineEncoding(append(data[accent:], '\n'), "")
	decoded, err := encoding.NewDecoder().Bytes(data)
	return tidy(string(decoded)), err
}

func tidy(text string) string {
	plain := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\f", "\n", "\u00a0", " ")
	return norm.NFC.String(plain.Replace(strings.ToValidUTF8(text, "\ufffd")))
}

func baseName(name string) string  { return strings.ToValidUTF8(filepath.Base(name), "\ufffd") }
func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func invalid(format string, args ...any) *story.Error {
	return story.Errorf(story.CodeInvalid, format, args...)
}

func unreadable(name string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return invalid("%s does not exist; check its name and folder.", baseName(name)).Because(err)
	}
	return invalid("%s cannot be opened; check that you are allowed to read it.", baseName(name)).Because(err)
}
