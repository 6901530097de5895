package pdf_test

import (
	"bytes"
	"crypto/md5"
	"crypto/rc4"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// source is a PDF to be built. Its first page is object 3, and its extra objects follow the
// last. A page may draw them as X0, X1 and so on.
type source struct {
	pages            []string // the drawing operators of each
	catalog, trailer string   // further entries
	extras           []string
}

// glyphs maps the codes from 1 to what the tests cannot type in the font's own encoding.
const glyphs = `1 begincodespacerange <00> <FF> endcodespacerange
4 beginbfchar <01> <E03B> <02> <F761> <03> <D83DDE00> <04> <0003> endbfchar`

func (s source) bytes() []byte {
	pages, contents := make([]string, len(s.pages)), make([]string, len(s.pages))
	var kids, drawings strings.Builder
	firstContent := 3 + len(s.pages) + len(s.extras)
	for i, operators := range s.pages {
		fmt.Fprintf(&kids, "%d 0 R ", 3+i)
		pages[i] = fmt.Sprintf("<</Type/Page/Parent 2 0 R/Contents %d 0 R>>", firstContent+i)
		contents[i] = stream("", operators)
	}
	for i := range s.extras {
		fmt.Fprintf(&drawings, "/X%d %d 0 R", i, 3+len(pages)+i)
	}
	font := fmt.Sprintf("/Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/FirstChar 0/LastChar 255/Widths[%s]/ToUnicode %d 0 R",
		strings.Repeat("600 ", 256), firstContent+len(s.pages))
	objects := slices.Concat([]string{
		"<</Type/Catalog/Pages 2 0 R" + s.catalog + ">>",
		fmt.Sprintf("<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 612 792]/Resources<</Font<</F<<%s/BaseFont/Courier>>/L<<%[3]s/BaseFont/LinLibertineO>>>>/XObject<<%s>>>>>>",
			len(pages), &kids, font, &drawings),
	}, pages, s.extras, contents, []string{stream("", glyphs)})

	file := bytes.NewBufferString("%PDF-1.4\n")
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		table = fmt.Appendf(table, "%010d 00000 n \n", file.Len())
		fmt.Fprintf(file, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(file.Bytes(), "%strailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, s.trailer, file.Len())
}

func stream(entries, content string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(content), content)
}

// show draws rows of Courier, whose characters are 0.6 of its size wide.
func show(size, x, y int, rows ...string) string {
	return fmt.Sprintf("BT /F %d Tf 12 TL %d %d Td (%s) Tj ET\n", size, x, y, strings.Join(rows, ") Tj T* ("))
}

// restricted is a page that forbids copying and has an empty user's password,
// under revision 2 of the standard security handler.
func restricted(t *testing.T, operators string) source {
	t.Helper()
	const (
		padding     = "\x28\xbf\x4e\x5e\x4e\x75\x8a\x41\x64\x00\x4e\x56\xff\xfa\x01\x08\x2e\x2e\x00\xb6\xd0\x68\x3e\x80\x2f\x0c\xa9\xfe\x64\x53\x69\x7a"
		owner       = "what an owner's password came to"
		permissions = "\xc0\xff\xff\xff"     // -64
		content     = "\x04\x00\x00\x00\x00" // object 4, generation 0
	)
	key := func(from string, size int) string {
		sum := md5.Sum([]byte(from))
		return string(sum[:size])
	}
	encrypt := func(key, plain string) string {
		cipher, err := rc4.NewCipher([]byte(key))
		require.NoError(t, err)
		out := []byte(plain)
		cipher.XORKeyStream(out, out)
		return string(out)
	}
	fileKey := key(padding+owner+permissions+"id", 5)
	return source{
		pages:   []string{encrypt(key(fileKey+content, 10), operators)},
		trailer: fmt.Sprintf("/ID[(id)(id)]/Encrypt<</Filter/Standard/V 1/R 2/P -64/O<%x>/U<%x>>>", owner, encrypt(fileKey, padding)),
	}
}
