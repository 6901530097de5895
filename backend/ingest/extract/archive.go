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
	spent uint64               // bytes unpacked so far
}

// zipped makes a parser of a function that reads an archive.
func zipped(parse func(context.Context, *archive) (structure.Draft, error)) parser {
	return func(ctx context.Context, _ string, data []byte) (structure.Draft, error) {
		index, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return structure.Draft{}, err
		}
		if len(index.File) > maxEntries {
			return structure.Draft{}, overLimit(maxEntries, "files inside it")
		}
		parts := make(map[string]*zip.File, len(index.File))
		for _, part := range index.File {
			parts[partName(part.Name)] = part
		}
		return parse(ctx, &archive{parts: parts})
	}
}

func partName(name string) string {
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(name, `\`, "/")))
}

// resolve returns the part that a link in the part called from points to, and the place within it.
func resolve(from, link string) (part, fragment string) {
	if unescaped, err := url.PathUnescape(link); err == nil {
		link = unescaped
	}
	link, fragment, _ = strings.Cut(link, "#")
	switch {
	case link == "":
		link = from
	case !path.IsAbs(link):
		link = path.Join(path.Dir(from), link)
	}
	return partName(link), fragment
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
	case part.UncompressedSize64 > maxUnpacked-a.spent:
		return nil, overLimit(maxUnpacked/megabyte, "MB when unpacked")
	default:
		a.spent += part.UncompressedSize64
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
