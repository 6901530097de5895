package understand

import (
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/internal/terms"
)

const (
	cardinals = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen|" + tens
	tens      = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
	ordinals  = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|thirteenth|fourteenth|fifteenth|" +
		"sixteenth|seventeenth|eighteenth|nineteenth|twentieth"
)

// numberOf reads "12", "12th", "xii", "twelfth", "twenty one", "2.5k" or "five thousand".
func numberOf(text string) int {
	const largest = 1e9
	total := 0.0
	for word := range strings.FieldsSeq(text) {
		switch word {
		case "a":
		case "hundred":
			total = max(total, 1) * 100
		case "thousand", "k":
			total = max(total, 1) * 1000
		default:
			total += valueOf(word)
		}
	}
	return int(min(total, largest))
}

func valueOf(word string) float64 {
	if word[0] >= '0' && word[0] <= '9' {
		value, _ := strconv.ParseFloat(strings.TrimRight(word, "kstndrh"), 64) // too many digits give infinity
		if strings.HasSuffix(word, "k") {
			value *= 1000
		}
		return value
	}
	for _, names := range []string{cardinals, ordinals} {
		if n := slices.Index(strings.Split(names, "|"), word) + 1; n > 20 {
			return float64(n-18) * 10 // after twenty, cardinals go by tens
		} else if n > 0 {
			return float64(n)
		}
	}
	return float64(terms.RomanValue(word))
}
