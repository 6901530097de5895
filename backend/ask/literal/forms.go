package literal

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"

	"storyshelf/backend/internal/terms"
)

// doubtful are the forms of a word that are often some other word, which spelling cannot tell.
var doubtful = terms.NewSet(strings.Fields(`leaf/leaves leave/leaves life/lives live/lives half/halves halve/halves shelf/shelves
	shelve/shelves calf/calves leaves/leaf leaves/leave lives/life lives/live`))

var (
	nouns = sync.OnceValue(pluralize.NewClient)

	// closedSyllable ends in one vowel and one consonant, which an ending may double.
	closedSyllable = regexp.MustCompile(`(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$`)
	vowels         = regexp.MustCompile(`[aeiouy]+`)
	consonantAndY  = regexp.MustCompile(`([^aeiou]|qu)y$`)
	sibilant       = regexp.MustCompile(`([sxz]|[cs]h)$`)

	// strangers are spelled as a word and one of its forms, but are two words.
	strangers = terms.NewSet(strings.Fields(`even/evening morn/morning ear/earring stock/stocking inn/inning cloth/clothing clothe/clothing
		wick/wicked rug/rugged rag/ragged wretch/wretched crook/crooked dog/dogged see/seed fee/feed wee/weed
		sing/singed singe/singing bath/bathed bath/bathing breath/breathed breath/breathing cloth/clothed cloth/clothes loath/loathed loath/loathing
		past/pasted rang/ranged rang/ranging lung/lunged unit/united unit/uniting dye/dying die/dice
		new/news mew/mews jean/jeans good/goods odd/odds beside/besides len/lens mar/mars france/frances`))
)

// formsOf returns a word with its plural and its forms as a verb, or a plural with its singular.
// A stemmer would not do, as it takes "experiment" and "experience" for one word.
func formsOf(word string) terms.Set {
	forms := terms.Set{word: true}
	if !inflects(word) {
		return forms
	}
	related := singulars(word)
	if len(related) == 0 {
		related = slices.Concat(plurals(word), verbForms(word), terms.IrregularForms(word))
	}
	for _, other := range related {
		if inflects(other) && !strangers[word+"/"+other] && !strangers[other+"/"+word] {
			forms[other] = true
		}
	}
	return forms
}

// inflects is false for "the", which would give "thing", and for "Mr", which would give "Mrs".
func inflects(word string) bool {
	return len(word) > 1 && vowels.MatchString(word) && !strings.Contains(word, "'") && !terms.IsGrammar(word)
}

func plurals(word string) []string {
	irregular := nouns().Plural(word)
	switch {
	case consonantAndY.MatchString(word):
		return []string{irregular, word[:len(word)-1] + "ies", word + "s"} // as in "the two Marys"
	case strings.HasSuffix(word, "o"), strings.HasSuffix(word, "ch"):
		return []string{irregular, word + "es", word + "s"}
	case sibilant.MatchString(word):
		return []string{irregular, word + "es"}
	}
	return []string{irregular, word + "s"}
}

// singulars is empty for a word that only looks like a plural, such as "news".
func singulars(word string) []string {
	guess := nouns().Singular(word)
	if guess == word {
		return nil
	}
	// The guess for "aches" is "ach".
	candidates := []string{guess, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")}
	return slices.DeleteFunc(candidates, func(one string) bool { return one == word || !slices.Contains(plurals(one), word) })
}

func verbForms(word string) []string {
	stem := word[:len(word)-1]
	switch {
	case strings.HasSuffix(word, "ie"):
		return []string{word + "d", strings.TrimSuffix(word, "ie") + "ying"}
	case strings.HasSuffix(word, "e"):
		return []string{word + "d", word + "ing", stem + "ing"}
	case consonantAndY.MatchString(word):
		return []string{stem + "ied", word + "ing"}
	case !closedSyllable.MatchString(word):
		return endings(word)
	}
	doubled := endings(word + word[len(stem):])
	if len(vowels.FindAllString(word, 2)) == 1 {
		return doubled // "cared" is of "care", and not of "car"
	}
	// The stress decides, as in "visited" and "admitted", and spelling does not show it.
	return slices.Concat(doubled, endings(word), endings(word+"k"))
}

func endings(stem string) []string { return []string{stem + "ed", stem + "ing"} }
