package extract_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABlankLineOfContentsTakesItsChaptersOpening(t *testing.T) {
	nav := `<nav><a href="text/cover.xhtml"/><a href="text/a.xhtml"> </a><a href="text/b.xhtml">The Barge</a><a href="text/c.xhtml"></a></nav>`
	book := epubParts(millMetadata, "cover", "A thrilling read.", "a", "<h2>The Weir</h2>"+scene, "b", scene, "c", "<p>The Bell</p>"+scene)
	doc := read(t, "a.epub", book.with(parts{"book/nav.xhtml": xhtml(nav)}).zip(t))
	assert.Equal(t, []string{"The Weir", "The Barge", "The Bell"}, chapterTitles(doc))
	assert.NotContains(t, doc.Text, "thrilling")
}

func TestABooksFileNamesMayHoldEscapedCharacters(t *testing.T) {
	for href, stored := range map[string]string{"no%231": "no#1", "100%25": "100%", "50%": "50%", "a%3Fb": "a?b", "as%23is": "as%23is"} {
		book := epubParts(millMetadata, "a", scene, href, `<p>He left.</p><p id="é">`+scene+`</p>`)
		page := book["book/text/"+href+".xhtml"]
		delete(book, "book/text/"+href+".xhtml")
		nav := `<nav><a href="text/a.xhtml">Spring</a><a href="text/` + href + `.xhtml#%C3%A9">Fall</a></nav>`
		doc := read(t, "a.epub", book.with(parts{"book/text/" + stored + ".xhtml": page, "book/nav.xhtml": xhtml(nav)}).zip(t))
		require.Equal(t, []string{"Spring", "Fall"}, chapterTitles(doc), href)
		assert.Equal(t, scene, doc.Chapters[1].Of(doc.Text), href)
	}
}
