package extract_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// TestPDFSamples has one Reader for all its parts, since its first PDF takes seconds.
func TestPDFSamples(t *testing.T) {
	folder := testenv.Data(t, "formats", "pdf")
	reader := extract.NewReader()
	t.Cleanup(func() { assert.NoError(t, reader.Close()) })
	sample := func(t *testing.T, name string) story.Document {
		t.Helper()
		doc, err := reader.ReadOne(t.Context(), os.DirFS(folder), name)
		require.NoError(t, err)
		return doc
	}

	t.Run("a novel reads as it was written", func(t *testing.T) {
		doc := sample(t, "three-musketeers.pdf")
		assert.Equal(t, "The Three Musketeers", doc.Title)
		assert.Equal(t, "Alexandre Dumas, Pere", doc.Author)
		require.Len(t, doc.Chapters, 68, "67 chapters and an epilogue")
		assert.Equal(t, "2 THE ANTECHAMBER OF M. DE TREVILLE", doc.Chapters[1].Title)
		for _, passage := range []string{
			"\n\nOn the first Monday of the month of April, 1625, the market town of Meung, in which", // a drop cap, and private glyphs
			"the richest Perigordian or Berrichan gentleman",                                          // a broken word
			"I believe that his only crime is to have",                                                // a page break
		} {
			assert.True(t, strings.Contains(doc.Text, passage), passage) //nolint:testifylint // Contains would print the novel.
		}
		assert.Empty(t, regexp.MustCompile(`\p{Co}|\b[cd]*l?xx[xvi]*\b`).FindAllString(doc.Text, 5), "private glyphs or page numbers")
	})

	t.Run("a paragraph crosses pages without their numbers", func(t *testing.T) {
		assert.NotRegexp(t, `[\d\n]`, sample(t, "pdflatex-4-pages.pdf").Text)
	})

	t.Run("columns follow each other", func(t *testing.T) {
		doc := sample(t, "latex-multicolumn.pdf")
		assert.Equal(t, "Two-Column Document with Lorem Ipsum", doc.Title)
		assert.Regexp(t, `(?s)\n\nLorem ipsum dolor sit amet, consectetuer adipiscing elit\..*\n\nNam dui.*\n\nNulla malesuada.*\n\nQuisque.*\n\nFusce mauris`, doc.Text)
		assert.NotRegexp(t, `\n\p{Ll}|\pL- `, doc.Text)
	})

	t.Run("an article has the words that another reader finds", func(t *testing.T) {
		doc := sample(t, "two_column.pdf")
		expected, err := os.ReadFile(filepath.Join(folder, "two_column.pdf.expected.txt"))
		require.NoError(t, err)
		words := regexp.MustCompile(`[a-z]{4,}`).FindAllString(string(expected), -1)
		found := 0
		for _, word := range words {
			if strings.Contains(doc.Text, word) {
				found++
			}
		}
		assert.Greater(t, float64(found)/float64(len(words)), 0.97, "it keeps the footers, and leaves accents beside their letters")
		assert.Contains(t, doc.Text, "hypothesis that protégés and mentors")
		assert.NotContains(t, doc.Text, "Macmillan Publishers", "the footer")
	})

	t.Run("a refusal names the file and the cause", func(t *testing.T) {
		for name, cause := range map[string]string{"password.pdf": "password", "scanned-huckleberry-finn.pdf": "scanned"} {
			_, err := reader.ReadOne(t.Context(), os.DirFS(folder), name)
			require.Error(t, err)
			assert.Regexp(t, "^"+name+" is .*"+cause+".*; ", err.Error())
		}
	})
}

func TestAPDFThatCannotBeOpenedSaysWhy(t *testing.T) {
	reader := extract.NewReader()
	reader.CacheDir = filepath.Join(t.TempDir(), "a file")
	require.NoError(t, os.WriteFile(reader.CacheDir, nil, 0o600))
	for content, want := range map[string]string{
		"It rained.":        "a.pdf is damaged, or is not really a PDF",
		"%PDF-1.7\n1 0 obj": "a.pdf is damaged or only partly saved",
		"%PDF-1.7\n%%EOF":   "delete " + reader.CacheDir,
	} {
		_, err := reader.ReadOne(t.Context(), fstest.MapFS{"a.pdf": {Data: []byte(content)}}, "a.pdf")
		assert.ErrorContains(t, err, want)
	}
}
