package extract_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	germanStyles = `<w:styles>
<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>
<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
<w:style w:styleId="Kapitel"><w:name w:val="Kapitel"/><w:basedOn w:val="berschrift1"/></w:style>
<w:style w:styleId="Teil"><w:name w:val="Teil"/><w:pPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
<w:style w:styleId="Motto"><w:name w:val="Motto"/><w:basedOn w:val="Kapitel"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>
<w:style w:styleId="Kreis"><w:name w:val="Kreis"/><w:basedOn w:val="Kreis"/></w:style>
<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style></w:styles>`

	revisedWord = `<w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj></w:sdtPr>
<w:sdtContent><w:p><w:r><w:t>Inhalt</w:t></w:r></w:p></w:sdtContent></w:sdt>
<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t xml:space="preserve">The </w:t></w:r>
<w:del><w:r><w:delText>baker</w:delText><w:br/></w:r></w:del><w:ins><w:r><w:t>miller</w:t></w:r></w:ins></w:p>
<w:p><w:moveFrom><w:r><w:t> once</w:t></w:r></w:moveFrom><w:r><w:t> had</w:t><w:br w:type="page"/></w:r>
<w:r><w:instrText>REF count</w:instrText></w:r><w:r><w:t>twenty</w:t><w:noBreakHyphen/><w:t>one geese</w:t></w:r>
<w:r><w:rPr><w:vanish/></w:rPr><w:t> (check)</w:t></w:r><w:moveTo><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t> once.</w:t></w:r></w:moveTo></w:p>
<w:p><w:r><mc:AlternateContent><mc:Choice><w:txbxContent><w:p><w:r><w:t>A sign.</w:t></w:r></w:p></w:txbxContent></mc:Choice>
<mc:Fallback><w:txbxContent><w:p><w:r><w:t>A sign.</w:t></w:r></w:p></w:txbxContent></mc:Fallback></mc:AlternateContent></w:r></w:p>`

	writerStyles = `<style:style style:name="P1" style:parent-style-name="Title"/>
<style:style style:name="P2" style:parent-style-name="Heading_20_1"/>
<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>`

	revisedWriter = `<text:tracked-changes><text:changed-region><text:deletion><text:p>baker</text:p></text:deletion></text:changed-region></text:tracked-changes>
<text:p text:style-name="P1">The Mill</text:p>
<text:table-of-content><text:index-body><text:p>Spring 1</text:p></text:index-body></text:table-of-content>
<text:h text:outline-level="1">Spring</text:h>
<text:p>The <text:change/><text:change-start/>miller<text:change-end/><text:s/>had<office:annotation><dc:creator>Bo</dc:creator><text:p>Really?</text:p></office:annotation>
  geese<text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Grey.</text:p></text:note-body></text:note><text:span text:style-name="T1"> (check)</text:span>.</text:p>
<text:p text:style-name="P2">Fall</text:p>
<text:p><draw:frame><svg:title>Frame 1</svg:title><draw:text-box><text:p>A sign.</text:p></draw:text-box></draw:frame></text:p>`
)

func TestWordsStylesAreKnownInAnyLanguage(t *testing.T) {
	body := wordParagraph("Titel", "Die Mühle") + wordParagraph("Verzeichnis1", "Frühling 1") +
		wordParagraph("berschrift1", "Frühling") + wordParagraph("Motto", "Ein Motto") + wordParagraph("Kreis", scene) +
		wordParagraph("Kapitel", "Sommer") + wordParagraph("", scene) + wordParagraph("Teil", "Herbst") + wordParagraph("", scene)
	doc := read(t, "a.docx", docxParts(body).with(parts{"word/styles.xml": germanStyles}).with(wordProperties("An Older Story", "")).zip(t))

	assert.Equal(t, "Die Mühle", doc.Title)
	assert.Equal(t, []string{"Frühling", "Sommer", "Herbst"}, chapterTitles(doc))
	assert.Equal(t, paragraphs("Frühling", "Ein Motto", scene, "Sommer", scene, "Herbst", scene), doc.Text)
}

func TestAFirstHeadingAmongOthersIsAChapter(t *testing.T) {
	body := wordParagraph("Heading1", "Spring") + wordParagraph("", scene) + wordParagraph("Heading1", "Fall") + wordParagraph("", scene)
	doc := read(t, "the-mill.docx", docxParts(body).zip(t))
	assert.Equal(t, []string{"The Mill", "Spring", "Fall"}, append([]string{doc.Title}, chapterTitles(doc)...))
}

func TestAWordFileReadsAsIfItsChangesWereAccepted(t *testing.T) {
	doc := read(t, "a.docx", docxParts(revisedWord).with(parts{"word/header1.xml": wordParagraph("", "Lee / Mill")}).zip(t))
	assert.Equal(t, paragraphs("The miller had twenty-one geese once.", "A sign."), doc.Text)
}

func TestAWriterFileReadsAsIfItsChangesWereAccepted(t *testing.T) {
	meta := `<office:meta><meta:initial-creator>Ann Lee</meta:initial-creator><dc:creator>Bo Ng</dc:creator></office:meta>`
	doc := read(t, "a.odt", odtParts(writerStyles, revisedWriter).with(parts{"meta.xml": meta}).zip(t))

	assert.Equal(t, []string{"The Mill", "Ann Lee", "Spring", "Fall"}, append([]string{doc.Title, doc.Author}, chapterTitles(doc)...))
	assert.Equal(t, paragraphs("Spring", "The miller had geese.", "Fall", "A sign."), doc.Text)
}

func TestASentenceBrokenAcrossParagraphsIsRejoined(t *testing.T) {
	start, rest, _ := strings.Cut(scene, " at her")
	body := wordParagraph("", start) + `<w:p><w:r><w:br w:type="page"/></w:r></w:p>` + wordParagraph("", "at her"+rest) +
		wordParagraph("", "round goes the wheel,") + wordParagraph("", "down comes the meal")
	assert.Equal(t, paragraphs(scene, "round goes the wheel,", "down comes the meal"), read(t, "a.docx", docxParts(body).zip(t)).Text)
}

func TestADropCapitalJoinsItsWord(t *testing.T) {
	for _, kind := range []string{"drop", "margin"} {
		body := `<w:p><w:pPr><w:framePr w:dropCap="` + kind + `"/></w:pPr><w:r><w:t>T</w:t></w:r></w:p>` + wordParagraph("", scene[1:])
		assert.Equal(t, scene, read(t, "a.docx", docxParts(body).zip(t)).Text)
	}
}

func TestAHeadingWithOnlyAnAutomaticNumberOpensAChapter(t *testing.T) {
	const styles = `<w:styles><w:style w:styleId="K"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style></w:styles>`
	empty := func(style, list string) string {
		return `<w:p><w:pPr><w:pStyle w:val="` + style + `"/><w:numPr><w:numId w:val="` + list + `"/></w:numPr></w:pPr></w:p>`
	}
	body := strings.Join([]string{wordParagraph("K", ""), wordParagraph("K", "Fall"), empty("K", "0"), empty("Heading1", "1"), ""}, wordParagraph("", scene))
	doc := read(t, "a.docx", docxParts(body).with(parts{"word/styles.xml": styles}).zip(t))
	assert.Equal(t, []string{"Chapter 1", "Fall", "Chapter 3"}, chapterTitles(doc))
}

func TestADocumentsOwnEntitiesAreNeverExpanded(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.txt")
	require.NoError(t, os.WriteFile(other, []byte("outside"), 0o600))
	file := docxParts(wordParagraph("", "It said &inner; and &outer;."))
	file["word/document.xml"] = `<!DOCTYPE d [<!ENTITY inner "inside"><!ENTITY outer SYSTEM "file://` + other + `">]>` + file["word/document.xml"]

	assert.Equal(t, "It said &inner; and &outer;.", read(t, "a.docx", file.zip(t)).Text)
}
