package structure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/internal/terms"
)

// numeral matches "IV", "4.", "Four" and "IV. The Storm".
var numeral = regexp.MustCompile(`^(?:(\d{1,3}|[IVXLC]{1,9})(?:\.?|(?:\.\s|\n)\p{Lu}.{0,60}[\pL?!]|\.?\s\p{Lu}\P{Ll}{1,100})|(\p{Lu}\pL{2,9}(?:[- ]\pL{3,5})?))$`)

// markNumerals makes headings of bare numbers, if they count up from one with a
// scene under each. The numbers of a list have less under them, and those of pages interrupt sentences.
func markNumerals(blocks []Block) {
	const shortestScene = 10 // words
	var found []int
	last, highest, deepest, words := 0, 0, 0, 0
	for i, b := range blocks {
		if b.Level > 0 && UnstyledLevel(b.Text) == chapterLevel {
			return
		}
		deepest = max(deepest, b.Level)
		n := numeralAt(blocks, i)
		if b.Level > 0 || n != 1 && n != last+1 {
			words += terms.Count(b.Text)
			continue
		}
		if last > 0 && words < shortestScene || i+1 < len(blocks) && StartsLower(blocks[i+1].Text) {
			return
		}
		found, last, highest, words = append(found, i), n, max(highest, n), 0
	}
	if highest > 1 {
		for _, i := range found {
			blocks[i].Level = deepest + 1
		}
	}
}

// mendNumerals makes a heading of a number that was left unstyled, between the two that it belongs between.
func mendNumerals(blocks []Block) {
	last, missed := 0, -1
	for i, b := range blocks {
		switch n := numeralAt(blocks, i); {
		case n == last+1 && b.Level == 0:
			missed = i
		case n > 0 && b.Level > 0:
			if n == last+2 && missed >= 0 {
				blocks[missed].Level = b.Level
			}
			last, missed = n, -1
		}
	}
}

var (
	numberWords = strings.Fields("one two three four five six seven eight nine ten " +
		"eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tensWords = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

// numeralAt is the value of a block, or 0 if it is an item of a numbered list.
func numeralAt(blocks []Block, at int) int {
	n := numeralValue(blocks[at].Text)
	isItem := func(step int) bool {
		i := at + step
		return 0 <= i && i < len(blocks) && blocks[i].Level == 0 && strings.HasPrefix(blocks[i].Text, strconv.Itoa(n+step)+". ")
	}
	if n > 0 && isItem(0) && (isItem(-1) || isItem(1)) {
		return 0
	}
	return n
}

// numeralValue returns the number that a line stands for, or 0.
func numeralValue(line string) int {
	if len(line) > LongestHeading {
		return 0
	}
	match := numeral.FindStringSubmatch(line)
	if match == nil {
		return 0
	}
	if word := match[2]; word != "" {
		return wordValue(word)
	}
	if n, err := strconv.Atoi(match[1]); err == nil {
		return n
	}
	return terms.RomanValue(match[1])
}

func wordValue(word string) int {
	first, second, compound := strings.Cut(Folded(word), " ")
	tens, units := 10*slices.Index(tensWords, first)+20, slices.Index(numberWords[:9], second)+1
	switch {
	case tens >= 20 && (units > 0 || !compound):
		return tens + units
	case compound:
		return 0
	default:
		return slices.Index(numberWords, first) + 1
	}
}
