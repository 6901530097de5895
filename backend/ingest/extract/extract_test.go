package extract_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestEveryEncodingGivesTheSameStory(t *testing.T) {
	for _, opening := range []string{"Début\n\n", ""} {
		text := opening + strings.Repeat("It rained, and it rained.\n", 400) + "So said Zoë"
		want := read(t, "a.txt", text)
		require.Contains(t, want.Text, "So said Zoë")

		for name, encoding := range map[string]encoding.Encoding{
			"Windows-1252": charmap.Windows1252,
			"UTF-8 BOM":    unicode.UTF8BOM,
			"UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			"UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			saved, err := encoding.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			require.NoError(t, err)
			assert.Equal(t, want, read(t, "a.TXT", saved), name)
		}
	}
}

func TestTitleAndAuthorComeFromTheTitlePageOrTheFileName(t *testing.T) {
	const body = "It was dark."
	for _, c := range []struct{ name, opening, title, author string }{
		{"McTavish_goes_home.txt", "", "McTavish goes home", ""},
		{"east-of-the-sun.txt", "", "East of the Sun", ""},
		{"a.txt", "THE KING OF ELFLAND\n\nBy A. Conan Doyle\n\n", "The King of Elfland", "A. Conan Doyle"},
		{"a.txt", "Who Goes There?\nby\u00a0John W. Campbell\n\n", "Who Goes There?", "John W. Campbell"},
		{"a.txt", "Title: Dagon\nAuthor: H. P. Lovecraft\n\n", "Dagon", "H. P. Lovecraft"},
		{"a.txt", "Who Goes There?\n\n", "Who Goes There?", ""},
		{"a.txt", "Title: Dagon\n\nLicence.\n*** START OF THE PROJECT GUTENBERG EBOOK DAGON ***\n", "Dagon", ""},
		{"a.md", "---\ntitle: The Mill: A Story\ntags:\n- old\nAuthor: \"Ann\"\n---\n<!-- note --> ", "The Mill: A Story", "Ann"},
		{"a.md", "# Who Goes *There*?\n", "Who Goes There?", ""},
		{"a.md", "# Title: Dagon\n\n## Author: H. P. Lovecraft\n\n---\n", "Dagon", "H. P. Lovecraft"},
		{"a.md", "---\ntitle: Dagon\nauthor: Lovecraft\n---\n# Dagon\n", "Dagon", "Lovecraft"},
	} {
		doc := read(t, c.name, c.opening+body)
		assert.Equal(t, []string{c.title, c.author, body}, []string{doc.Title, doc.Author, doc.Text}, c.opening)
	}
}

func TestHardWrapsAreRejoinedAndVerseIsNot(t *testing.T) {
	doc := read(t, "a.txt", `The miller had three daughters, and the youngest of them was so fond of
singing that she sang at her work, at her meals and even, as her sisters
complained, in her sleep:
    Round goes the wheel,
    Down comes the meal.

Nobody minded.
Not much.`)

	assert.Equal(t, "The miller had three daughters, and the youngest of them was so fond of singing that she sang at her work, "+
		"at her meals and even, as her sisters complained, in her sleep:\nRound goes the wheel,\nDown comes the meal.\n\n"+
		"Nobody minded.\nNot much.", doc.Text)
}

func TestMarkdownLosesItsMarksAndKeepsItsWords(t *testing.T) {
	doc := read(t, "a.md", "# T\n\nFor my cat.\n\n## One\n\nA *fox* &amp; a [hen](http://x)\nmet 2\\*2 <b>times</b>.\n\n<!-- cut? -->\n\n"+
		"***\n\n    Indented, not code.\n\n## Two\n\n> Quoted.\n\n1887. A dry year.")

	assert.Equal(t, "For my cat.\n\nOne\n\nA fox & a hen met 2*2 <b>times</b>.\n\n* * *\n\nIndented, not code.\n\nTwo\n\nQuoted.\n\n1887. A dry year.", doc.Text)
	second := strings.Index(doc.Text, "Two")
	assert.Equal(t, []story.Chapter{
		{Title: "One", Span: story.Span{Start: len("For my cat.\n\n"), End: second}},
		{Title: "Two", Span: story.Span{Start: second, End: len(doc.Text)}},
	}, doc.Chapters)
}

func TestChaptersAreNumberedAsTheAuthorNumberedThem(t *testing.T) {
	for _, c := range []struct{ name, text, first string }{
		{"a.txt", "The Title\nby Ann Lee\nChapter 1\nA boy came.\nChapter 2\nThe butler did it.", "Chapter 1"},
		{"a.txt", "The Title\n\nA Novel\n\nby Ann Lee\n\nCHAPTER I.\nThe Boy\n\nHe came.\n\nCHAPTER II.\n\nThe butler did it.", "CHAPTER I. The Boy"},
		{"a.txt", "The Title\n\nChapter 1 The Boy\n\nPart two of the plan failed.\n\nChapter Twenty One\n\nThe butler did it.", "Chapter 1 The Boy"},
		{"a.md", "# The Title\n## Spring\n### Dawn\nA boy.\n### Dusk\nA girl.\n## Fall\n### Night\nThe butler did it.", "Spring"},
		{"a.md", "# The Title\n## Part 1\n### Chapter 1\nA boy.\n### Chapter 2\nThe butler did it.\n#### Note\nNo.", "Chapter 1"},
	} {
		doc := read(t, c.name, c.text)
		require.Len(t, doc.Chapters, 2, c.text)
		assert.Equal(t, []string{"The Title", c.first}, []string{doc.Title, doc.Chapters[0].Title}, c.text)
		assert.Contains(t, doc.Chapters[1].Of(doc.Text), "butler", c.text)
	}
}

func TestALineOfDialogueIsNotALinksDefinition(t *testing.T) {
	doc := read(t, "a.md", typed("[Anna]: Hello?|[Ben]: Yes.|[Anna]: See [this][1].|[1]: https://example.com|~"))
	assert.Equal(t, []string{"A", "", typed("[Anna]: Hello?|[Ben]: Yes.|[Anna]: See this.|~")}, []string{doc.Title, doc.Author, doc.Text})
}

func TestProseBetweenTwoRulesIsNotFrontMatter(t *testing.T) {
	assert.Contains(t, read(t, "a.md", "---\nThe rain came: it did not stop.\n\n---\nThe end.").Text, "The rain came")
}

func TestANovelKeepsItsTitleAuthorAndChapters(t *testing.T) {
	for name, want := range map[string][]any{
		"the-hound-of-the-baskervilles.txt": {"The Hound of the Baskervilles", "A. Conan Doyle", 15, "Chapter 1. Mr. Sherlock Holmes"},
		"war-and-peace.txt":                 {"War and Peace", "Leo Tolstoy/Tolstoi", 365, "CHAPTER I (BOOK ONE: 1805)"},
	} {
		doc, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(testenv.Data(t, "novels")), name)
		require.NoError(t, err)
		assert.Equal(t, want, []any{doc.Title, doc.Author, len(doc.Chapters), doc.Chapters[0].Title})
	}
}

func TestPastedTextIsCalledByItsFirstWords(t *testing.T) {
	doc, err := extract.Pasted("It rained on the night that Zoë left the island, and nobody saw her go.")
	require.NoError(t, err)
	assert.Equal(t, "It rained on the night that…", doc.Title)

	doc, err = extract.Pasted("# The Ferry\n\nIt rained on the night that Zoë left.")
	require.NoError(t, err)
	assert.Equal(t, "The Ferry", doc.Title)

	_, err = extract.Pasted(" \n\x00")
	assert.True(t, story.Is(err, story.CodeInvalid))
}
