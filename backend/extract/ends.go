package extract

import "slices"

// KnowsItsEnd reports whether a file of this kind is refused when it is cut off. The
// first half of a text or a web page reads as well as the whole.
func (*Reader) KnowsItsEnd(name string) bool {
	return slices.Contains([]string{".docx", ".epub", ".odt", ".pdf", ".rtf", ".csv", ".tsv", ".jsonl", ".ndjson"}, extension(name))
}
