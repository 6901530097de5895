package extract

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

// decode turns bytes into text whose lines end in \n. An encoding that the
// text declares for itself counts if it stands within the first head bytes.
func decode(data []byte, head int) (string, error) { return decodeAs(data, head, "") }

// decodeAs also believes the encoding in a MIME type. The library alone chooses, and
// no other encoding is tried: a file that its choice would garble anywhere is refused.
func decodeAs(data []byte, head int, contentType string) (string, error) {
	// The library looks at only 1,024 bytes and ignores the last character, so it is pointed at the first
	// accent. Those that weigh a whole file, the ports of ICU and chardet, read a lone UTF-8 accent as Latin-1.
	accent := max(0, bytes.IndexFunc(data, func(r rune) bool { return r > unicode.MaxASCII }))
	sample := slices.Concat(data[:min(head, accent)], data[accent:min(accent+1024, len(data))], []byte("\n"))
	encoding, name, _ := charset.DetermineEncoding(sample, contentType)
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return "", errNotText
	}
	if err := checkUngarbled(data, name); err != nil {
		return "", err
	}
	return unixLines(strings.TrimPrefix(string(decoded), "\ufeff")), nil
}

// checkUngarbled refuses a file that is not in the named encoding from end to end.
func checkUngarbled(data []byte, encoding string) error {
	stray, hasUTF8, afterWide := -1, false, false
	for at := 0; at < len(data); {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size == 1 && stray < 0 {
			stray = at
		}
		hasUTF8 = hasUTF8 || size > 1 && (afterWide || isSurelyUTF8(r))
		at, afterWide = at+size, size > 1
	}
	switch {
	case stray >= 0 && (encoding == "utf-8" || encoding == "windows-1252" && hasUTF8):
		return refusal(fmt.Sprintf("mixes encodings: line %d has a byte (0x%X) that is not UTF-8; retype that character, and save the file as UTF-8.",
			1+strings.Count(unixLines(string(data[:stray])), "\n"), data[stray]))
	case encoding == "windows-1252" && hasUTF8:
		return refusal("is in UTF-8 but declares another encoding; change its charset to utf-8.")
	}
	return nil
}

// isSurelyUTF8 leaves out the characters that Windows-1252 spells by chance, as in “CAFÉ” or « été ».
func isSurelyUTF8(r rune) bool {
	return r <= 'ž' || '\u2000' <= r && r <= '\u2bff' || r >= '\uf000'
}
