package terms

import "strings"

// RomanValue returns the value of a Roman numeral in either case, or 0 if it has any other
// letter. It does not check their order: the caller knows best what is a numeral and what a word.
func RomanValue(numeral string) int {
	total, previous := 0, 0
	for _, letter := range strings.ToLower(numeral) {
		at := strings.IndexRune("ivxlcdm", letter)
		if at < 0 {
			return 0
		}
		value := [...]int{1, 5, 10, 50, 100, 500, 1000}[at]
		if total += value; previous < value {
			total -= 2 * previous // it was added, but stands before a larger one
		}
		previous = value
	}
	return total
}
