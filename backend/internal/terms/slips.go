package terms

import (
	"strings"
	"unicode/utf8"
)

// Slips counts the letters that must be added, dropped, changed or swapped to turn
// a into b. It gives up beyond limit, and returns limit+1.
func Slips(a, b string, limit int) int {
	for a != "" && b != "" {
		x, size := utf8.DecodeRuneInString(a)
		if y, _ := utf8.DecodeRuneInString(b); x != y {
			break
		}
		a, b = a[size:], b[size:]
	}
	if a == "" || b == "" {
		return min(utf8.RuneCountInString(a+b), limit+1)
	}
	if limit == 0 {
		return 1
	}
	x, restA := firstLetter(a)
	y, restB := firstLetter(b)
	fewest := min(Slips(restA, b, limit-1), Slips(a, restB, limit-1), Slips(restA, restB, limit-1))
	if strings.HasPrefix(restA, y) && strings.HasPrefix(restB, x) {
		fewest = min(fewest, Slips(restA[len(y):], restB[len(x):], limit-1))
	}
	return fewest + 1
}

func firstLetter(text string) (letter, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}
