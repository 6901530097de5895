// Package extract reads each format of story file into blocks of text, of which package structure makes a story.
package extract

import (
	"context"
	"io/fs"
	"iter"
	"maps"
	"slices"

	"storyshelf/backend/ingest/extract/internal/pdf"
	"storyshelf/backend/story"

	"storyshelf/backend/ingest/structure"
)

// parser finds the story in the bytes of a file. Its error is a refusal, or a whole
// sentence about the file called name. Any other means that the file is damaged.
type parser func(ctx context.Context, name string, data []byte) (structure.Draft, error)

// Reader reads the formats that Storyshelf knows. It is safe for concurrent use.
type Reader struct {
	// CacheDir, if set before the first PDF is read, spares later runs the seconds that its reader takes to compile.
	CacheDir string

	formats map[string]parser
	pdfs    *pdf.Reader
}

// NewReader returns a Reader, which loads nothing until it is needed.
func NewReader() *Reader {
	r := &Reader{pdfs: pdf.NewReader()}
	r.formats = map[string]parser{
		".txt":      textFile,
		".md":       markdownFile,
		".markdown": markdownFile,
		".html":     webPage,
		".htm":      webPage,
		".xhtml":    webPage,
		".epub":     zipped(epub),
		".odt":      zipped(odt),
		".docx":     docx,
		".pdf":      r.portableDocument,
		".rtf":      richText,
	}
	return r
}

// Close frees what reading has loaded.
func (r *Reader) Close() error { return r.pdfs.Close() }

// Extensions lists the file extensions that can be read, with their dots.
func (r *Reader) Extensions() []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(r.formats)), maps.Keys(tableFormats))
	slices.Sort(all)
	return all
}

// Notices reports whether a file in a folder deserves to be read, or else to be refused aloud.
func (r *Reader) Notices(name string) bool {
	ext := extension(name)
	return r.formats[ext] != nil || tableFormats[ext] != nil || exportAdvice[ext] != ""
}

// KnowsItsEnd reports whether a file of this kind is refused when it is cut off. The
// first half of a text, a web page or a CSV file reads as well as the whole.
func (*Reader) KnowsItsEnd(name string) bool {
	return slices.Contains([]string{".docx", ".epub", ".odt", ".pdf", ".rtf", ".jsonl", ".ndjson"}, extension(name))
}

// Read yields the stories in a file: one, or one for each row of a table. They
// have no id or path yet. A row that fails does not end the table.
func (r *Reader) Read(ctx context.Context, files fs.FS, name string) iter.Seq2[story.Document, error] {
	if tableFormats[extension(name)] != nil {
		return tableStories(ctx, files, name)
	}
	return func(yield func(story.Document, error) bool) { yield(r.ReadOne(ctx, files, name)) }
}

// ReadOne extracts the story in a file that is not a table.
func (r *Reader) ReadOne(ctx context.Context, files fs.FS, name string) (story.Document, error) {
	return safely(baseName(name), func() (story.Document, error) { return r.readOne(ctx, files, name) })
}

func (r *Reader) readOne(ctx context.Context, files fs.FS, name string) (story.Document, error) {
	ext := extension(name)
	switch _, err := fs.Stat(files, name); {
	case err != nil:
		return story.Document{}, unreadable(name, err)
	case tableFormats[ext] != nil:
		return story.Document{}, errTable
	case !r.mayHoldStory(ext):
		return story.Document{}, notRead(name)
	}
	data, err := readFile(files, name, sizeLimit(ext))
	if err != nil {
		return story.Document{}, err
	}
	parse := r.parserFor(ext, data)
	switch {
	case len(data) == 0:
		return story.Document{}, errEmpty
	case parse == nil:
		return story.Document{}, notRead(name)
	}
	found, err := parse(ctx, baseName(name), data)
	if err != nil {
		return story.Document{}, err
	}
	return finish(found, structure.TitleFromFileName(baseName(name)))
}

// finish hands what a format has found to package structure, which does the rest.
func finish(found structure.Draft, otherTitle string) (story.Document, error) {
	if found.Size() > maxText {
		return story.Document{}, overLimit(maxText/megabyte, "MB of text")
	}
	doc := found.Document(otherTitle)
	if doc.Text == "" {
		return doc, errEmpty
	}
	return doc, nil
}
