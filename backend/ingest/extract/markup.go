package extract

import "strings"

// writeCollapsed appends text from HTML or ODT, where any run of white space stands for one space.
func writeCollapsed(out *strings.Builder, text string) {
	for _, b := range []byte(text) {
		if b != ' ' && b != '\n' && b != '\t' {
			out.WriteByte(b)
		} else if !strings.HasSuffix(out.String(), " ") {
			out.WriteByte(' ')
		}
	}
}

// hasWord reports whether word is in a list that spaces separate.
func hasWord(list, word string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if candidate == word {
			return true
		}
	}
	return false
}
