package terms

import "strings"

// The numbers that are one word, in order, as the alternatives of a pattern.
const (
	Tens      = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
	Cardinals = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|" + Tens
	Ordinals  = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|" +
		"sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)

// NumberWord returns the value of a word in lower case, from "one" or "first" to "ninety" or "ninetieth", or else 0.
func NumberWord(word string) (value int, isOrdinal bool) {
	if stem, ok := strings.CutSuffix(word, "tieth"); ok {
		value = valueIn(Cardinals, stem+"ty")
	} else {
		value = valueIn(Ordinals, word)
	}
	if value > 0 {
		return value, true
	}
	return valueIn(Cardinals, word), false
}

func valueIn(numbers, word string) int {
	value := 1
	for number := range strings.SplitSeq(numbers, "|") {
		if number == word {
			return value
		}
		if value++; value > 20 {
			value += 9 // after twenty, they go by tens
		}
	}
	return 0
}
