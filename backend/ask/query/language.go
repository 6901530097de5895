package query

import (
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
)

// foreignWords are the commonest in the questions of other languages that use the Latin alphabet, less any that English has too.
const foreignWords = `qui que quoi quel quelle est ou pourquoi combien elle il les dans wer ist warum wie wo wann welche der das und mit wird
	quien es por donde cuando cual como el los del chi che perche cosa quando della quem onde porque waarom wat waar het een
	kto dlaczego gdzie jest czy kdo proc vem vad varfor hvem hvad hvorfor kuka miksi kimdir neden siapa`

// isForeign reports whether a mended question shows signs of another language, and has more strange words than English ones.
func (s speller) isForeign(text string) bool {
	var signs, strange, english int
	for _, word := range terms.Words(terms.Unaccented(text)) {
		switch {
		case s.books.Name(word) != "", strings.Trim(word, "0123456789") == "":
		case strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }):
			signs, strange = signs+1, strange+2 // some scripts have no spaces, so a whole question is one word
		case slices.Contains(strings.Fields(foreignWords), word):
			signs, strange = signs+1, strange+1
		case len(word) == 1:
		case terms.IsStopWord(word), s.books.Spells(word), len(word) >= shortest && s.dictionary.Knows(word):
			english++
		default:
			strange++
		}
	}
	return signs > 0 && strange >= 2 && strange > english
}
