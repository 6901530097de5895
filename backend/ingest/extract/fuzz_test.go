package extract_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// holdsTogether checks what is true of any file: each story is sound, and each failure is a sentence.
func holdsTogether(t *testing.T, name, content string) {
	t.Helper()
	if strings.Contains(content, "%PDF-") {
		return // another parser's file, and slow to start
	}
	for doc, err := range extract.NewReader().Read(t.Context(), fstest.MapFS{name: {Data: []byte(content)}}, name) {
		if err != nil {
			require.NotErrorIs(t, err, extract.ErrPanic)
			require.True(t, story.Is(err, story.CodeInvalid), err)
			require.ErrorContains(t, err, name)
			continue
		}
		require.NotEmpty(t, doc.Title)
		require.Positive(t, doc.Words)
		end := doc.Chapters[0].Start
		for _, chapter := range doc.Chapters {
			require.Equal(t, end, chapter.Start)
			require.Greater(t, chapter.End, chapter.Start)
			require.NotEmpty(t, chapter.Title)
			for _, text := range []string{doc.Title, doc.Author, chapter.Title, chapter.Of(doc.Text)} {
				require.True(t, utf8.ValidString(text), "%q", text)
				require.False(t, strings.ContainsFunc(text, isInvisible), "%q", text)
			}
			end = chapter.End
		}
		require.LessOrEqual(t, end, len(doc.Text))
		require.Equal(t, strings.TrimSpace(doc.Text), doc.Text)
	}
}

func isInvisible(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\u00ad' }

// Changing bytes seldom reorders the lines of a title page, which is where the rules meet.
func TestAnyFirstPageKeepsTheStoryUnderIt(t *testing.T) {
	lines := []string{
		"The Mill", "# The Mill", "Title: The Mill", "by", "by Ann Lee", "Ann Lee", "A Novel", "ann@example.com", "12 Mill Lane",
		"900 words", "Ann Lee 900 words", "Contents", "Chapter 1", "## Prologue", "I", "II", "***", "Produced by Bo", "Rain.",
		"*** START OF THE PROJECT GUTENBERG EBOOK ***",
	}
	rapid.Check(t, func(r *rapid.T) {
		page := rapid.SliceOfN(rapid.SampledFrom(lines), 0, 8).Draw(r, "page")
		text := paragraphs(strings.Join(page, rapid.SampledFrom([]string{"\n\n", "\\\n"}).Draw(r, "joint")), scene)
		doc, err := tryRead(t, "a.md", text)
		require.NoError(r, err)
		require.Contains(r, doc.Text, scene)
		holdsTogether(t, "a.md", text)
	})
}

func FuzzPlainText(f *testing.F) {
	testenv.Seed(f, "Ann Lee      about 900 words\nann@example.com\n12 Mill Lane\n\nTHE MILL\nby\nAnn Lee\n\nI\n\n"+scene+"\n\nII\n\nEnd.")
	testenv.Seed(f, "Title: A\n*** START OF THE PROJECT GUTENBERG EBOOK ***\nProduced by Bo\n\nContents\nChapter 1\n\nChapter 1\nRain.\n\nEnd of Project Gutenberg")
	testenv.Seed(f, "MILL\n\nThe ﬁrst ex\u00ad\ntra\n1\fMILL\n\npage.\r\n2\f#")
	testenv.Seed(f, "\xff\xfeZ\x00o\x00\xeb\x00")
	f.Fuzz(func(t *testing.T, text string) { holdsTogether(t, "a.txt", text) })
}

func FuzzMarkdown(f *testing.F) {
	testenv.Seed(f, "---\ntitle: A\nauthor: B\n---\n# A\n\nby Ann Lee\n\n## One\n\n> *Rain* &amp; [sun](x)&#1;\n\n***\n\n1. a\n   - b\n\n    code\n\n<div>\n<!-- c -->")
	f.Fuzz(func(t *testing.T, text string) { holdsTogether(t, "a.md", text) })
}

func FuzzHTML(f *testing.F) {
	testenv.Seed(f, clutteredPage)
	testenv.Seed(f, xhtml(`<main><h1>A<div>B</div></h1><table><tr><td>Rain.<pre>a<h2>b</h2></pre></table></main>`))
	f.Fuzz(func(t *testing.T, page string) { holdsTogether(t, "a.html", page) })
}

// An archive's parts are fuzzed before they are zipped, since a checksum would stop any change made after.

func FuzzEPUB(f *testing.F) {
	book := millBook()
	testenv.Seed(f, book["book/content.opf"], xhtml(millNav), "", book["book/text/z first.xhtml"])
	testenv.Seed(f, book["book/content.opf"], "", millNCX, clutteredPage)
	f.Fuzz(func(t *testing.T, opf, nav, ncx, page string) {
		holdsTogether(t, "a.epub", book.with(parts{"book/content.opf": opf, "book/nav.xhtml": nav, "book/toc.ncx": ncx, "book/text/z first.xhtml": page}).zip(t))
	})
}

func FuzzDOCX(f *testing.F) {
	testenv.Seed(f, germanStyles, wordParagraph("Titel", "The Mill")+wordParagraph("Kapitel", "One")+revisedWord, "Untitled")
	f.Fuzz(func(t *testing.T, styles, body, title string) {
		holdsTogether(t, "a.docx", docxParts(body).with(parts{"word/styles.xml": styles}).with(wordProperties(title, title)).zip(t))
	})
}

func FuzzODT(f *testing.F) {
	testenv.Seed(f, writerStyles, revisedWriter)
	f.Fuzz(func(t *testing.T, styles, body string) { holdsTogether(t, "a.odt", odtParts(styles, body).zip(t)) })
}

func FuzzTables(f *testing.F) {
	testenv.Seed(f, "My stories\n\nid;Title;story;genre\n1;A;\"Rain.\n\nChapter 1\n\nSun.\";noir\n2;\"B;\n")
	testenv.Seed(f, `{"id": 1, "title": "A", "text": "# A\n\nRain.\u0000", "genre": "noir"}`+"\n{\"story\": \"Sun.\"}\n[")
	f.Fuzz(func(t *testing.T, table string) {
		holdsTogether(t, "a.csv", table)
		holdsTogether(t, "a.jsonl", table)
	})
}
