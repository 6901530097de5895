package layout

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
)

const month = `(?:january|february|march|april|may|june|july|august|september|october|november|december)`

var (
	bareNumber = regexp.MustCompile(`^[-–—\[( ]*(?i:page )?(?:\d{1,5}|[ivxl]+)(?: ?(?:of|/) ?\d+)?[-–—\]) ]*$`)
	// slug is the header of a manuscript: "Surname / TITLE / 3".
	slug    = regexp.MustCompile(`^\pL[^/|\d]*[/|][^/|]+[/|] ?(?i:page )?\d{1,3}$`)
	numeral = regexp.MustCompile(`^m?(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$`)
	// entryDate heads a diary's entry. At one to a page, those keep step with the pages.
	entryDate = regexp.MustCompile(`(?i)\b\d+[-./]\d+[-./]\d+\b|^(?:day|night|week|year|letter|entry) \d+|` +
		`^(?:\pL+day,? )?(?:` + month + ` \d+|\d+ ` + month + `)(?:,? \d{4})?$`)
)

// isFolio reports whether a line at the edge of a page is plainly its number,
// for a story so short that nothing has the chance to repeat.
func isFolio(line Line, page Page, index int) bool {
	if !bareNumber.MatchString(line.Text) {
		return slug.MatchString(line.Text)
	}
	if numbers := pageNumbers(line.Text); len(numbers) == 0 || numbers[0] > index+1 {
		return false // a year, perhaps
	}
	atFoot := !slices.ContainsFunc(page, func(other Line) bool { return other.Baseline > line.Baseline })
	// A number at the head of a page may be a chapter's, but that is not set on the right.
	onRight := !slices.ContainsFunc(page, func(other Line) bool { return other.Right > line.Right+2*line.Size })
	return atFoot || onRight || !label.MatchString(line.Text)
}

// pageNumbers returns the distinct numbers in a text that could be a page's.
func pageNumbers(text string) []int {
	var numbers []int
	words := strings.FieldsFunc(entryDate.ReplaceAllString(text, ""), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i, word := range words {
		// Front matter is numbered in lower case, and chapters in capitals.
		number, err := strconv.Atoi(word)
		if err != nil {
			number = roman(word)
		}
		// Chapters of one page each keep step with the pages too.
		ofChapter := i > 0 && label.MatchString(words[i-1]+" "+word) || i == 0 && strings.HasPrefix(text, word+". ")
		if number > 0 && !ofChapter && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// roman returns the value of a lower-case Roman numeral, or else 0.
func roman(word string) int {
	if !numeral.MatchString(word) {
		return 0
	}
	return terms.RomanValue(word)
}
