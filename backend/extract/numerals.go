package extract

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/terms"
)

// numeral matches "IV", "4.", "Four" and "IV. The Storm".
var numeral = regexp.MustCompile(`^(?:(\d{1,3}|[IVXLC]{1,9})(?:\.?|(?:\.\s|\n)\p{Lu}.{0,60}[\pL?!]|\.?\s\p{Lu}\P{Ll}{1,100})|(\p{Lu}\pL{2,9}))$`)

// markNumerals makes headings of bare numbers, if they count up from one with a
// scene under each. The numbers of a list have less under them, and those of pages interrupt sentences.
func markNumerals(blocks []block) {
	const shortestScene = 10 // words
	var found []int
	last, highest, deepest, words := 0, 0, 0, 0
	for i, b := range blocks {
		if b.level > 0 && unstyledLevel(b.text) == chapterLevel {
			return
		}
		deepest = max(deepest, b.level)
		n := numeralValue(b.text)
		if b.level > 0 || n != 1 && n != last+1 {
			words += terms.Count(b.text)
			continue
		}
		if last > 0 && words < shortestScene || i+1 < len(blocks) && startsLower(blocks[i+1].text) {
			return
		}
		found, last, highest, words = append(found, i), n, max(highest, n), 0
	}
	if highest > 1 {
		for _, i := range found {
			blocks[i].level = deepest + 1
		}
	}
}

// mendNumerals makes a heading of a number that was left unstyled, between the two that it belongs between.
func mendNumerals(blocks []block) {
	last, missed := 0, -1
	for i, b := range blocks {
		switch n := numeralValue(b.text); {
		case n == last+1 && b.level == 0:
			missed = i
		case n > 0 && b.level > 0:
			if n == last+2 && missed >= 0 {
				blocks[missed].level = b.level
			}
			last, missed = n, -1
		}
	}
}

var numberWords = strings.Fields("one two three four five six seven eight nine ten " +
	"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")

// numeralValue returns the number that a line stands for, or 0.
func numeralValue(line string) int {
	if len(line) > longestHeading {
		return 0
	}
	match := numeral.FindStringSubmatch(line)
	if match == nil {
		return 0
	}
	if word := match[2]; word != "" {
		return slices.Index(numberWords, strings.ToLower(word)) + 1
	}
	if n, err := strconv.Atoi(match[1]); err == nil {
		return n
	}
	return romanValue(match[1])
}

func romanValue(numeral string) int {
	total, previous := 0, 0
	for _, letter := range numeral {
		value := []int{1, 5, 10, 50, 100}[strings.IndexRune("IVXLC", letter)]
		if total += value; previous < value {
			total -= 2 * previous
		}
		previous = value
	}
	return total
}
