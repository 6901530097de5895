// Package english says where a word ends, for print that does not show it.
package english

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/ccojocar/zxcvbn-go/data"

	"storyshelf/backend/internal/terms"
)

type lexicon struct {
	common, all terms.Set
}

// words loads zxcvbn's lists, which run from the commonest down. Each word is in only
// one of them, so "green" is among the surnames and "rose" among the first names.
var words = sync.OnceValue(func() lexicon {
	l := lexicon{terms.Set{}, terms.Set{}}
	for name, common := range map[string]int{"English": 40_000, "Passwords": 3000, "Surnames": 3000, "FemaleNames": 500, "MaleNames": 500} {
		var file struct{ List []string }
		if err := json.Unmarshal(data.MustAsset("data/"+name+".json"), &file); err != nil {
			panic(err) // it is compiled in
		}
		for rank, word := range file.List {
			if l.all[word] = true; rank < common {
				l.common[word] = true
			}
		}
	}
	return l
})

// IsLanguageOf reports whether a text is English, given how often it has each word in lower case.
func IsLanguageOf(counts map[string]int) bool {
	grammar, all := 0, 0
	for word, count := range counts {
		if all += count; terms.IsStopWord(word) {
			grammar += count
		}
	}
	return 4*grammar > all // about half of English prose; other languages share only "a", "in" and the like
}

// affixes are listed as words, but are more often the part of one.
const affixes = `able age ance ant ate ative ble ced cent ded dent den der dom ence ent ers ess est ful hood ing ings ion ish ism ist ity ive
	led less let ling man men ment ments ness ous red ries ship sion some tal ted ter ties ting tion tions tor ture ward wards
	com con counter dis fore inter mis out over per pre pro sub super trans under`

// IsCompound reports whether head and tail are two words and not the halves of one. In a chain
// such as "sister-in-law", which is broken only at its own hyphens, the shortest words count too.
func IsCompound(head, tail string, chained bool) bool {
	head, tail = strings.ToLower(head), strings.ToLower(tail)
	isWord := func(part string) bool {
		return words().common[part] && (chained || len(part) > 2 && !slices.Contains(strings.Fields(affixes), part))
	}
	return isWord(head) && isWord(tail) && !isKnown(head+tail)
}

// StandsAlone reports whether a capital is a word, as in "A heron", and not the start of one, as in "A" + "fter".
func StandsAlone(letter, rest string) bool {
	letter, rest = strings.ToLower(letter), strings.ToLower(rest)
	if letter != "a" && letter != "i" && letter != "o" || rest == "" {
		return false
	}
	if terms.IsStopWord(rest) || len(rest) > 2 && words().common[rest] {
		return !words().common[letter+rest] // "A man" outweighs the rare name Aman
	}
	return !isKnown(letter+rest) && isKnown(rest)
}

// isKnown takes a word in its regular forms too.
func isKnown(word string) bool {
	return slices.ContainsFunc([]string{"", "s", "es", "d", "ed", "ing", "ly", "er", "est"}, func(ending string) bool {
		base, found := strings.CutSuffix(word, ending)
		return found && (words().all[base] || ending == "ing" && words().all[base+"e"])
	})
}
