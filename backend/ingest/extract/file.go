package extract

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
)

func readFile(files fs.FS, name string, limit int) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, notRead(name)
	case info.Size() > int64(limit):
		return nil, overLimit(limit/megabyte, "MB")
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, unreadable(name, err)
	}
	return data, nil
}

// decode turns bytes into text whose lines end in \n. An encoding that the
// text declares for itself counts if it stands within the first head bytes.
func decode(data []byte, head int) (string, error) {
	// The library looks at only 1,024 bytes and ignores the last character, so it
	// is pointed at the first accent, however late that comes.
	accent := max(0, bytes.IndexFunc(data, func(r rune) bool { return r > unicode.MaxASCII }))
	sample := slices.Concat(data[:min(head, accent)], data[accent:min(accent+1024, len(data))], []byte("\n"))
	encoding, _, _ := charset.DetermineEncoding(sample, "")
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errNotText
	}
	return unixLines(strings.TrimPrefix(string(decoded), "\ufeff")), nil
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func baseName(name string) string  { return strings.ToValidUTF8(filepath.Base(name), "\ufffd") }
func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }
