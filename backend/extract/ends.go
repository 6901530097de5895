package extract

import "slices"

// KnowsItsEnd reports whether a file of this kind is refused when it is cut off. The
// first half of a text, a web page or a CSV file reads as well as the whole.
func (*Reader) KnowsItsEnd(name string) bool {
	return slices.Contains([]string{".docx", ".epub", ".odt", ".pdf", ".rtf", ".jsonl", ".ndjson"}, extension(name))
}
