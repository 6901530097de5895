package extract_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStrayByteIsRefusedWithItsLine(t *testing.T) {
	long := strings.Repeat(scene, 20)
	for _, text := range []string{
		"Zoë said.\n\nIt\x92s over.", "Zoë said." + long + "\r\n\r\nIt\x92s over.", "\n\nIt\x92s over." + long + "Zoë said.",
		"\ufeffRain.\n\nIt\x92s over.", "Привет\n\n\xff",
	} {
		for _, name := range []string{"a.txt", "a.md", "a.html"} {
			_, err := tryRead(t, name, text)
			require.ErrorContains(t, err, name+" mixes encodings: line 3 ")
		}
	}
	_, err := tryRead(t, "a.html", `<meta charset="iso-8859-1"><p>Zoë said.`)
	assert.ErrorContains(t, err, "declares another encoding")
}

func TestWindows1252ThatSpellsUTF8ByChanceIsRead(t *testing.T) {
	assert.Equal(t, "“CAFÉ” was « fermé ».", read(t, "a.txt", "\x93CAF\xc9\x94 was \xab\xa0ferm\xe9\xa0\xbb.").Text)
}
