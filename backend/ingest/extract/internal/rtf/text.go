package rtf

import (
	"strings"
	"unicode/utf16"
)

// text gathers characters that arrive in pieces: the bytes of one may be
// escaped apart, and so may the halves of a surrogate pair.
type text struct {
	decoded  strings.Builder
	bytes    []byte // waiting, in codePage
	codePage int
	units    []uint16 // waiting, in UTF-16; never together with bytes
}

func (t *text) addBytes(chars []byte, codePage int) {
	if len(chars) == 0 {
		return
	}
	if len(t.units) > 0 || codePage != t.codePage {
		t.decode()
	}
	t.bytes, t.codePage = append(t.bytes, chars...), codePage
}

func (t *text) addUnit(unit uint16) {
	if len(t.bytes) > 0 {
		t.decode()
	}
	t.units = append(t.units, unit)
}

func (t *text) decode() {
	if len(t.bytes) > 0 {
		chars, _ := encodingOf(t.codePage).NewDecoder().Bytes(t.bytes) // it replaces what it cannot read
		t.decoded.Write(chars)
	}
	t.decoded.WriteString(string(utf16.Decode(t.units)))
	t.bytes, t.units = t.bytes[:0], t.units[:0]
}

// take returns the text, and starts afresh.
func (t *text) take() string {
	t.decode()
	defer t.decoded.Reset()
	return separators.Replace(t.decoded.String())
}

// separators are Unicode's own breaks. TextEdit writes a line break as the first.
var separators = strings.NewReplacer("\u2028", "\n", "\u2029", "\n\n")
