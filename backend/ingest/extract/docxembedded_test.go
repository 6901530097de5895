package extract_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func embedding(name, content string) parts {
	return docxParts(wordParagraph("", scene) + `<w:altChunk r:id="c"/>` + wordParagraph("", "The end.")).with(parts{
		"word/_rels/document.xml.rels": `<Relationships><Relationship Id="c" Target="/word/` + name + `"/></Relationships>`,
		"word/" + name:                 content,
	})
}

func TestADocumentEmbeddedInWordIsReadInItsPlace(t *testing.T) {
	const archive = "MIME-Version: 1.0\nContent-Type: multipart/related;\n boundary=\"b\"\n\n--b\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: "
	for name, content := range map[string]string{
		"a.html": "<p>Zoë left.", "a.dat": "<html><p>Zoë left.", "a.txt": "Zo\xeb left.", "a.rtf": `{\rtf1\ansi Zo\'eb left.}`,
		"a.mht":  archive + "quoted-printable\n\n<p class=3D\"a\">Zo=C3=AB le=\nft.\n--b--\n",
		"b.dat":  archive + "base64\n\n" + base64.StdEncoding.EncodeToString([]byte("<p>Zoë left.")) + "\n--b--\n",
		"a.docx": docxParts(wordParagraph("", "Zoë left.")).zip(t),
	} {
		assert.Equal(t, typed("~|Zoë left.|The end."), read(t, "a.docx", embedding(name, content).zip(t)).Text, name)
	}
}

func TestAnEmbeddedDocumentIsNeverPassedOver(t *testing.T) {
	deep, lacking, repeated := embedding("a.txt", scene), embedding("a.txt", scene), embedding("a.docx", docxParts("").with(parts{"a.png": strings.Repeat("x", 1<<20)}).zip(t))
	for range 5 {
		deep = embedding("a.docx", deep.zip(t))
	}
	delete(lacking, "word/a.txt")
	repeated = repeated.with(docxParts(strings.Repeat(`<w:altChunk r:id="c"/>`, 101)))
	for cause, file := range map[string]parts{
		"another document": deep, "damaged": lacking, "100 MB when unpacked": repeated, "cannot be read": embedding("a.bin", "\x00\x01\x02"),
	} {
		_, err := tryRead(t, "a.docx", file.zip(t))
		assert.ErrorContains(t, err, cause)
	}
}
