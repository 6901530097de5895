package extract

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"storyshelf/backend/ingest/structure"
)

// archive is the zip file that an EPUB, a DOCX or an ODT is. Its parts are only ever read into memory.
type archive struct {
	parts map[string]*zip.File // by name in lower case, since links within real books miss the case
	spent *uint64              // bytes unpacked so far, shared with the archives inside it
	depth int                  // how many archives it lies within
}

// zipped makes a parser of a function that reads an archive.
func zipped(parse func(context.Context, *archive) (structure.Draft, error)) parser {
	return func(ctx context.Context, _ string, data []byte) (structure.Draft, error) {
		a, err := openArchive(data, new(uint64))
		if err != nil {
			return structure.Draft{}, err
		}
		return parse(ctx, a)
	}
}

func openArchive(data []byte, spent *uint64) (*archive, error) {
	index, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if len(index.File) > maxEntries {
		return nil, overLimit(maxEntries, "files inside it")
	}
	parts := make(map[string]*zip.File, len(index.File))
	for _, part := range index.File {
		parts[partName(part.Name)] = part
	}
	return &archive{parts: parts, spent: spent}, nil
}

func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// resolve returns the part that a link in the part called from points to, and the place within it.
// Programs escape too much or too little, so the reading that names a real part wins over the standard's.
func (a *archive) resolve(from, link string) (part, fragment string) {
	locate := func(name string) string {
		switch {
		case name == "":
			name = from
		case !path.IsAbs(name):
			name = path.Join(path.Dir(from), name)
		}
		return partName(name)
	}
	name, place, _ := strings.Cut(link, "#")
	looseName, loosePlace, _ := strings.Cut(unescaped(link), "#")
	for _, reading := range [][2]string{{unescaped(name), place}, {name, place}, {looseName, loosePlace}, {unescaped(link), ""}} {
		if part := locate(reading[0]); a.has(part) {
			return part, unescaped(reading[1])
		}
	}
	return locate(unescaped(name)), unescaped(place)
}

func unescaped(link string) string {
	if plain, err := url.PathUnescape(link); err == nil {
		return plain
	}
	return link
}

func (a *archive) has(name string) bool { return a.parts[partName(name)] != nil }

// open charges a part's declared size to the limit before anything is
// unpacked. archive/zip fails as soon as a part runs past what it declared.
func (a *archive) open(name string) (io.ReadCloser, error) {
	const encrypted = 1 // bit 0 of the general purpose flags
	switch part := a.parts[partName(name)]; {
	case part == nil:
		return nil, fmt.Errorf("%s: %w", name, fs.ErrNotExist)
	case part.Flags&encrypted != 0:
		return nil, errPassword
	case part.UncompressedSize64 > maxUnpacked-*a.spent:
		return nil, overLimit(maxUnpacked/megabyte, "MB when unpacked")
	default:
		*a.spent += part.UncompressedSize64
		return part.Open()
	}
}

// read returns a whole part, which may be as large as a file of text.
func (a *archive) read(name string) ([]byte, error) {
	part, err := a.open(name)
	if err != nil {
		return nil, err
	}
	defer part.Close()
	if a.parts[partName(name)].UncompressedSize64 > maxText {
		return nil, overLimit(maxText/megabyte, "MB for one part when unpacked")
	}
	return io.ReadAll(part)
}
