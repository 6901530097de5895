package extract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	millNav = `<nav epub:type="landmarks"><a href="text/z%20first.xhtml">Start</a></nav><nav epub:type="toc"><ol>
<li><a href="text/front.xhtml">Title Page</a></li>
<li><a href="text/z%20first.xhtml">Spring</a><ol><li><a href="text/z%20first.xhtml#dusk">Dusk</a></li></ol></li>
<li><a href="text/z%20first.xhtml#summer">Summer</a></li>
<li><a href="text/second.xhtml">Fall</a></li><li><a href="text/back.xhtml">Copyright</a></li></ol></nav>`
	millNCX = `<ncx><navMap>
<navPoint><navLabel><text>Title Page</text></navLabel><content src="text/front.xhtml"/></navPoint>
<navPoint><navLabel><text>Spring</text></navLabel><content src="text/z%20first.xhtml"/>
  <navPoint><navLabel><text>Dusk</text></navLabel><content src="text/z%20first.xhtml#dusk"/></navPoint></navPoint>
<navPoint><navLabel><text>Summer</text></navLabel><content src="text/z%20first.xhtml#summer"/></navPoint>
<navPoint><navLabel><text>Fall</text></navLabel><content src="text/second.xhtml"/></navPoint>
<navPoint><navLabel><text>Copyright</text></navLabel><content src="text/back.xhtml"/></navPoint></navMap></ncx>`
)

func millBook() parts {
	return epubParts(millMetadata,
		"cover", `<p>A thrilling read.</p>`,
		"front", `<p>The Mill</p><p>Dover Books</p>`,
		"z first", `<p>Spring</p><p>A boy came.</p><p id="dusk">He left.</p><a id="summer"/><p>A girl came.</p>`,
		"second", `<p>She left.</p><section epub:type="colophon"><p>Set in Caslon.</p></section>`,
		"back", `<p>All rights reserved.</p>`)
}

func TestABooksChaptersComeFromItsContents(t *testing.T) {
	for _, contents := range []parts{{"book/nav.xhtml": xhtml(millNav)}, {"book/toc.ncx": millNCX}} {
		doc := read(t, "a.epub", millBook().with(contents).zip(t))

		assert.Equal(t, []string{"The Mill", "Ann Lee"}, []string{doc.Title, doc.Author})
		assert.Equal(t, paragraphs("Spring", "A boy came.", "He left.", "A girl came.", "She left."), doc.Text)
		if assert.Equal(t, []string{"Spring", "Summer", "Fall"}, chapterTitles(doc)) {
			assert.Equal(t, "A girl came.\n\n", doc.Chapters[1].Of(doc.Text))
		}
	}
}

func TestABookWithoutContentsHasItsHeadings(t *testing.T) {
	doc := read(t, "a.epub", epubParts(millMetadata, "b", "<h2>The Mill</h2><p>A boy came.</p>", "a", "<h2>The Pond</h2><p>He left.</p>").zip(t))
	assert.Equal(t, []string{"The Mill", "The Pond"}, chapterTitles(doc))
}

func TestABooksAuthorsAreNotItsTranslators(t *testing.T) {
	metadata := millMetadata + `<dc:creator opf:role="ill">Bo Ng</dc:creator><dc:creator id="c">Cy Oh</dc:creator><dc:creator>Di Wu</dc:creator>` +
		`<meta refines="#c" property="role">trl</meta>`
	assert.Equal(t, "Ann Lee and Di Wu", read(t, "a.epub", epubParts(metadata, "a", scene).zip(t)).Author)
}

func TestABooksTitlePageStandsInForJunkMetadata(t *testing.T) {
	doc := read(t, "a.epub", epubParts(`<dc:title>Unknown</dc:title><dc:creator>Unknown</dc:creator>`,
		"titlepage", `<section epub:type="titlepage"><h1>The Mill</h1><p>by Ann Lee</p></section>`, "a", scene).zip(t))
	assert.Equal(t, []string{"The Mill", "Ann Lee", scene}, []string{doc.Title, doc.Author, doc.Text})
}

func TestALongPageIsKeptWhateverItsName(t *testing.T) {
	doc := read(t, "a.epub", epubParts(millMetadata, "contents", strings.Repeat("<p>"+scene+"</p>", 50), "a", "The end.").zip(t))
	assert.Equal(t, 50, strings.Count(doc.Text, scene))
}

func TestAChapterMayBeCalledCover(t *testing.T) {
	var nav strings.Builder
	for _, link := range []string{`a.xhtml">Spring`, `b.xhtml">Cover`, `c.xhtml">Imprint`, `d.xhtml">Fall`, `e.xhtml">Imprint`} {
		nav.WriteString(`<li><a href="text/` + link + `</a></li>`)
	}
	book := epubParts(millMetadata, "a", scene, "b", scene, "c", "He hid.", "d", scene, "e", "© Ann Lee. "+scene)
	doc := read(t, "a.epub", book.with(parts{"book/nav.xhtml": xhtml("<nav><ol>" + nav.String() + "</ol></nav>")}).zip(t))

	assert.Equal(t, []string{"Spring", "Cover", "Imprint", "Fall"}, chapterTitles(doc))
	assert.Equal(t, typed("~|~|He hid.|~"), doc.Text)
}

func TestABookKeepsItsAsidesAndSignatures(t *testing.T) {
	page := typed(`<p>~</p><aside>She lied.</aside><aside epub:type="footnote">A note.</aside><footer>Yours, Ben</footer>`)
	assert.Equal(t, typed("~|She lied.|Yours, Ben"), read(t, "a.epub", epubParts(millMetadata, "a", page).zip(t)).Text)
}

func encryptedWith(algorithm string) parts {
	return parts{"META-INF/encryption.xml": `<encryption><EncryptedData><EncryptionMethod Algorithm="` + algorithm + `"/></EncryptedData></encryption>`}
}

func TestObfuscatedFontsAndAnOldLicenceAreNotDRM(t *testing.T) {
	for _, extra := range []parts{
		encryptedWith("http://www.idpf.org/2008/embedding"), encryptedWith("http://ns.adobe.com/pdf/enc#RC"), {"META-INF/rights.xml": "<rights/>"},
	} {
		assert.Equal(t, scene, read(t, "a.epub", epubParts(millMetadata, "a", scene).with(extra).zip(t)).Text)
	}
}

func TestABooksOwnStyleSheetsHideText(t *testing.T) {
	links := `<link rel="stylesheet" href="../css/book.css"/><link rel="stylesheet" href="lost.css"/><link rel="stylesheet" href="../css/own.css"/>` +
		`<link rel="alternate stylesheet" href="../css/other.css"/><link rel="stylesheet" media="amzn-mobi" href="../css/other.css"/>`
	page := xhtml(`<p class="plain">A boy came.<span class="folio">12</span></p><p class="letter">He left.</p><p class="memo">Cut this.</p>`)
	book := epubParts(millMetadata, "a", "").with(parts{
		"book/text/a.xhtml":  strings.Replace(page, "<title/>", "<title/>"+links, 1),
		"book/css/book.css":  "\ufeffspan.folio, .letter { display: none } .memo { visibility: hidden }",
		"book/css/own.css":   "@media screen { div p.letter { display: block } }",
		"book/css/other.css": ".plain { display: none }",
	})
	assert.Equal(t, paragraphs("A boy came.", "He left."), read(t, "a.epub", book.zip(t)).Text)
}
