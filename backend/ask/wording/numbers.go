package wording

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/internal/terms"
)

const (
	tens      = terms.Tens
	cardinals = terms.Cardinals
	ordinal   = `(?:` + terms.Ordinals + `|\d+(?:st|nd|rd|th))`
)

var numberOnly = regexp.MustCompile(`^(?:\d+|` + cardinals + `|` + ordinal + `)$`)

// Number returns the first number that is no part of a name, or 0.
func (s Sentence) Number() int {
	at := slices.IndexFunc(s.Tokens, func(t Token) bool { return t.Form == numberForm })
	return numberOf(s.At(at).meant)
}

// numberOf reads "12", "12th", "xii", "twelfth", "twenty one", "2.5k" or "five thousand".
func numberOf(text string) int {
	const largest = 1e9
	total := 0.0
	for word := range strings.FieldsSeq(text) {
		spelled, _ := terms.NumberWord(word)
		switch value, _ := strconv.ParseFloat(strings.TrimRight(word, "kstndrh"), 64); { // too many digits give infinity
		case word == "hundred":
			total = max(total, 1) * 100
		case word == "thousand" || strings.HasSuffix(word, "k"):
			total = max(total+value, 1) * 1000
		default:
			total += value + float64(spelled+terms.RomanValue(word))
		}
	}
	return int(min(total, largest))
}

// matches yields each run of words that a pattern matches, with the text of its named groups.
func (s Sentence) matches(pattern *regexp.Regexp) iter.Seq2[find, map[string]string] {
	words := make([]string, len(s.Tokens))
	for i, t := range s.Tokens {
		words[i] = t.meant
	}
	text := strings.Join(words, " ")
	return func(yield func(find, map[string]string) bool) {
		for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
			said := map[string]string{}
			for i, name := range pattern.SubexpNames() {
				if at[2*i] >= 0 {
					said[name] = text[at[2*i]:at[2*i+1]]
				}
			}
			if !yield(find{from: strings.Count(text[:at[0]], " "), to: strings.Count(text[:at[1]], " ") + 1}, said) {
				return
			}
		}
	}
}
