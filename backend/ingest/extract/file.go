package extract

import (
	"io/fs"
	"path/filepath"
	"strings"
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

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

func baseName(name string) string  { return strings.ToValidUTF8(filepath.Base(name), "\ufffd") }
func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }
