package terms

import (
	"hash/crc32"
	"iter"
	"strings"
)

// A piece is long enough to compress about as well as the whole, and short enough to store again for one changed word.
const (
	shortestPiece = 4 << 10
	usualPiece    = 16 << 10
)

// Pieces cuts a text after sentences that are chosen by their own words, so that an edit
// leaves all other pieces as they were.
func Pieces(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, end := 0, 0
		for line := range strings.Lines(text) {
			for sentence := range strings.SplitAfterSeq(line, ". ") {
				end += len(sentence)
				if end-start < shortestPiece || int(crc32.ChecksumIEEE([]byte(sentence))%(usualPiece-shortestPiece)) >= len(sentence) {
					continue
				}
				if !yield(text[start:end]) {
					return
				}
				start = end
			}
		}
		if start < len(text) {
			yield(text[start:])
		}
	}
}
