package extract_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
)

func TestAnRTFStoryHasItsTitleAndChapters(t *testing.T) {
	doc := read(t, "a.rtf", `{\rtf1{\stylesheet{\s1 heading 1;}{\s2 Title;}}{\info{\title An old template}{\author Jane Doe}}`+
		`\s2 The Harbour\par\s1 Ebb\par\pard It rained.\par\s1 Flood\par\pard It stopped.\par}`)
	assert.Equal(t, "The Harbour", doc.Title)
	assert.Equal(t, "Jane Doe", doc.Author)
	assert.Equal(t, "Ebb\n\nIt rained.\n\nFlood\n\nIt stopped.", doc.Text)
	assert.Len(t, doc.Chapters, 2)
}

func TestAnRTFFileThatCannotBeReadSaysWhy(t *testing.T) {
	for content, want := range map[string]string{
		"It rained.":                         "a.rtf is not really an RTF file",
		`{\rtf1 It rained.\par It st`:        "a.rtf is damaged",
		`{\rtf1` + strings.Repeat("{", 1000): "a.rtf is nested too deeply",
	} {
		_, err := extract.NewReader().ReadOne(t.Context(), fstest.MapFS{"a.rtf": {Data: []byte(content)}}, "a.rtf")
		assert.ErrorContains(t, err, want)
	}
}

func TestRTFSamplesHaveTheWordsThatAnotherReaderFinds(t *testing.T) {
	folder := testenv.Data(t, "formats", "rtf")
	paths, err := filepath.Glob(filepath.Join(folder, "*.expected.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		expected, err := os.ReadFile(path)
		require.NoError(t, err)
		name := strings.TrimSuffix(filepath.Base(path), ".expected.txt")
		doc, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(folder), name)
		require.NoError(t, err)

		want, got := strings.Fields(string(expected)), strings.Fields(doc.Text)
		if len(got) < len(want) { // the first line has become the title
			got = append(strings.Fields(doc.Title), got...)
		}
		assert.Equal(t, want, got, name)
	}
}

func TestAnRTFFileFromWordKeepsOnlyItsBody(t *testing.T) {
	doc, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(testenv.Data(t, "formats", "rtf")), "testRTFVarious.rtf")
	require.NoError(t, err)
	for _, text := range []string{"This is a hyperlink", "Row 2 Col 1 Row 2 Col 2", "ゾルゲと尾崎、淡々と最期", "𐌲𐌿𐍄𐌹𐍃𐌺"} {
		assert.Contains(t, doc.Text, text)
	}
	assert.NotRegexp(t, `(?i)header text|footer text|this is a footnote|HYPERLINK "|Times New Roman`, doc.Text)
}
