package extract_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func readSample(t *testing.T, name string) story.Document {
	t.Helper()
	doc, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(testenv.Data(t, "formats")), name)
	require.NoError(t, err)
	return doc
}

func TestRealBooksReadAsTheirStories(t *testing.T) {
	for _, c := range []struct {
		name, title, author string
		chapters            int
		last, ending        string
	}{
		{"epub/alice.epub", "Alice's Adventures in Wonderland", "Lewis Carroll", 12, "CHAPTER XII. Alice’s Evidence", "THE END"},
		{"epub/moby-dick.epub", "Moby-Dick", "Herman Melville", 136, "Epilogue", "another orphan."},
		{"epub/mysterious-affair-at-styles.epub", "The Mysterious Affair at Styles", "Agatha Christie", 13, "CHAPTER XIII. POIROT EXPLAINS", "THE END"},
		{"epub/wilde-childrens-stories.epub", "Children’s Stories", "Oscar Wilde", 9, "The Star-Child", "ruled evilly."},
		{"html/dagon.xhtml", "Dagon", "", 1, "Dagon", "The window!"},
		{"html/hound-of-the-baskervilles.htm", "The Hound of the Baskervilles", "A. Conan Doyle", 15, "Chapter 15. A Retrospection", "on the way?”"},
		{"html/king-of-the-golden-river.htm", "The King of the Golden River", "John Ruskin", 5, "CHAPTER V HOW LITTLE GLUCK", "THE BLACK BROTHERS"},
		{"markdown/The Black Cat.md", "The Black Cat", "Edgar Allan Poe", 1, "The Black Cat", "within the tomb!"},
		{"markdown/The Canterville Ghost.md", "The Canterville Ghost", "Oscar Wilde", 7, "VII", "Virginia blushed."},
		{"odt/alice.odt", "Alice's Adventures in Wonderland", "Lewis Carroll", 12, "CHAPTER XII. Alice’s Evidence", "THE END"},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc := readSample(t, c.name)
			assert.Equal(t, []any{c.title, c.author, c.chapters}, []any{doc.Title, doc.Author, len(doc.Chapters)})
			assert.Contains(t, doc.Chapters[len(doc.Chapters)-1].Title, c.last)
			assert.Equal(t, c.ending, doc.Text[len(doc.Text)-len(c.ending):])
			for _, unwanted := range []string{"Gutenberg", "Produced by", "Standard Ebooks", "\nContents\n", "\nCONTENTS\n"} {
				assert.NotContains(t, doc.Text, unwanted)
			}
		})
	}
}

func TestARealWordFileHasTheExpectedWords(t *testing.T) {
	const name = "docx/paragraphs_and_tables.docx"
	want, err := os.ReadFile(testenv.Data(t, "formats", name+".expected.txt"))
	require.NoError(t, err)
	assert.Equal(t, strings.Fields(string(want)), strings.Fields(readSample(t, name).Text))
}

func TestRealHeadersAndFootersAreLeftOut(t *testing.T) {
	assert.Equal(t, "Main document", readSample(t, "docx/docx-hdrftr.docx").Text)
	assert.Equal(t, "Here is some text...\n\nHere is some text on page 2", readSample(t, "odt/testFooter.odt").Text)
}

func TestARealPasswordIsRecognised(t *testing.T) {
	_, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(testenv.Data(t, "formats", "odt")), "testODTEncrypted.odt")
	assert.ErrorContains(t, err, "password")
}

// The evaluation's evidence is found by its words, so none may be dropped as a header or as contents.
func TestFairyTalesLoseNoWords(t *testing.T) {
	files := os.DirFS(testenv.Data(t, "fairytaleqa"))
	names, err := fs.Glob(files, "*/stories/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		original, err := fs.ReadFile(files, name)
		require.NoError(t, err)
		doc, err := extract.NewReader().ReadOne(t.Context(), files, name)
		require.NoError(t, err)
		want := terms.OneLine(string(original))
		assert.True(t, want == terms.OneLine(doc.Text) || want == doc.Title+" "+terms.OneLine(doc.Text), name)
	}
}

func BenchmarkWarAndPeace(b *testing.B) {
	files := os.DirFS(testenv.Data(b, "novels"))
	for b.Loop() {
		_, err := extract.NewReader().ReadOne(b.Context(), files, "war-and-peace.txt")
		require.NoError(b, err)
	}
}
