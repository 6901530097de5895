package extract_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
)

// scene is long enough to be taken for nothing but story.
const scene = "The miller had three daughters, and the youngest of them sang at her work all day long."

func tryRead(t *testing.T, name, content string) (story.Document, error) {
	t.Helper()
	return extract.NewReader().ReadOne(t.Context(), fstest.MapFS{name: {Data: []byte(content)}}, name)
}

func read(t *testing.T, name, content string) story.Document {
	t.Helper()
	doc, err := tryRead(t, name, content)
	require.NoError(t, err)
	return doc
}

func chapterTitles(doc story.Document) []string {
	var titles []string
	for _, chapter := range doc.Chapters {
		titles = append(titles, chapter.Title)
	}
	return titles
}

func paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") }

// parts are the contents of an archive, by name.
type parts map[string]string

func (p parts) with(more parts) parts {
	all := maps.Clone(p)
	maps.Copy(all, more)
	return all
}

func (p parts) zip(tb testing.TB) string {
	tb.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(p)) {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		require.NoError(tb, err)
		_, err = part.Write([]byte(p[name]))
		require.NoError(tb, err)
	}
	require.NoError(tb, archive.Close())
	return file.String()
}

func docxParts(body string) parts {
	return parts{"word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>` + body + `</w:body></w:document>`}
}

func wordParagraph(style, text string) string {
	return fmt.Sprintf(`<w:p><w:pPr><w:pStyle w:val=%q/></w:pPr><w:r><w:t>%s</w:t></w:r></w:p>`, style, text)
}

func wordProperties(title, author string) parts {
	return parts{"docProps/core.xml": `<cp:coreProperties><dc:title>` + title + `</dc:title><dc:creator>` + author + `</dc:creator></cp:coreProperties>`}
}

func odtParts(styles, body string) parts {
	return parts{"content.xml": `<office:document-content><office:automatic-styles>` + styles + `</office:automatic-styles>` +
		`<office:body><office:text>` + body + `</office:text></office:body></office:document-content>`}
}

func xhtml(body string) string {
	return `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>` + body + `</body></html>`
}

const millMetadata = `<dc:title>The Mill</dc:title><dc:creator>Ann Lee</dc:creator>`

// epubParts makes a book of pairs of a page's name and its body. Its contents are book/nav.xhtml or book/toc.ncx, if one is added.
func epubParts(metadata string, pages ...string) parts {
	book := parts{"META-INF/container.xml": `<container><rootfiles><rootfile full-path="book/content.opf"/></rootfiles></container>`}
	manifest := `<item id="nav" href="nav.xhtml" properties="nav"/><item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>`
	spine := ""
	for page := range slices.Chunk(pages, 2) {
		book["book/text/"+page[0]+".xhtml"] = xhtml(page[1])
		manifest += fmt.Sprintf(`<item id=%q href="text/%s.xhtml" media-type="application/xhtml+xml"/>`, page[0], strings.ReplaceAll(page[0], " ", "%20"))
		spine += fmt.Sprintf(`<itemref idref=%q/>`, page[0])
	}
	book["book/content.opf"] = `<package><metadata>` + metadata + `</metadata><manifest>` + manifest + `</manifest><spine>` + spine + `</spine></package>`
	return book
}

// everyFormat saves unstyled paragraphs as each kind of file, by name.
func everyFormat(tb testing.TB, texts ...string) map[string]string {
	tb.Helper()
	var web, word, writer strings.Builder
	for _, text := range texts {
		web.WriteString("<p>" + strings.ReplaceAll(text, "\n", "<br/>") + "</p>")
		word.WriteString(wordParagraph("Normal", strings.ReplaceAll(text, "\n", "</w:t><w:br/><w:t>")))
		writer.WriteString("<text:p>" + strings.ReplaceAll(text, "\n", "<text:line-break/>") + "</text:p>")
	}
	return map[string]string{
		"a.txt":  paragraphs(texts...),
		"a.html": web.String(),
		"a.docx": docxParts(word.String()).zip(tb),
		"a.odt":  odtParts("", writer.String()).zip(tb),
		"a.epub": epubParts("", "story", web.String()).zip(tb),
	}
}
