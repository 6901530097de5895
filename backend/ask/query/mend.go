package query

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/internal/terms"
)

// Dictionary holds the common words of English, in lower case.
type Dictionary interface {
	// Knows reports whether it has a word in any of its forms.
	Knows(word string) bool
	// Words yields them with the commonest first.
	Words() iter.Seq[string]
}

// speller reads typed words as the books would have them.
type speller struct {
	books      concordance.Books
	dictionary Dictionary
}

// shortest is the fewest letters that tell what was meant.
const shortest = 4

var (
	shortIs  = regexp.MustCompile(`(?i)\b(who|what|where|when|why|how|s?he)['’]?s\b( (been|got|had|it|he|she)\b)?`)
	shortNot = regexp.MustCompile(`(?i)\b(ca|wo|did|does|do|is|are|was|were|would|could|should|has|have|had)nt\b`)
	// sounds are the spellings that an ear does not tell apart.
	sounds = strings.NewReplacer("sch", "s", "ph", "f", "ck", "k", "dg", "g", "c", "k", "z", "s", "y", "i")
)

// mend returns a question with its slips mended and its names capitalised, which the reader model relies on.
// slipped is set if a word was taken for another.
func (s speller) mend(typed string) (text string, slipped bool) {
	typed = shortNot.ReplaceAllString(shortIs.ReplaceAllStringFunc(typed, spellOut), "${1}n't")
	if typed == strings.ToUpper(typed) {
		typed = strings.ToLower(typed)
	}
	spans := slices.Collect(terms.Spans(typed))
	words, owns := make([]string, len(spans)), make([]bool, len(spans))
	for i, span := range spans {
		word := terms.Unaccented(typed[span.Start:span.End])
		if strings.HasPrefix(typed[span.End:], "'t") || strings.HasPrefix(typed[span.End:], "’t") {
			words[i] = word
			continue
		}
		words[i], owns[i] = s.meant(word)
		if i > 0 && s.books.Name(words[i]) != "" && slices.Contains([]string{"a", "an", "the"}, words[i-1]) && (words[i-1] != "the" || owns[i] && i == len(spans)-1) {
			words[i], owns[i] = word, false // "a conman" is no Conan, and "the Rostovs" own nothing
		}
		slipped = slipped || words[i] != word && words[i]+"s" != word
	}
	var mended strings.Builder
	end := 0
	for i, span := range spans {
		mended.WriteString(typed[end:span.Start] + s.written(typed[span.Start:span.End], words, i))
		if end = span.End; owns[i] {
			mended.WriteString("'s")
		}
	}
	return terms.Capitalised(mended.String() + typed[end:]), slipped
}

// spellOut makes "whos" into "who is", unless the next word shows that it may be "has" or "does".
func spellOut(short string) string {
	if match := shortIs.FindStringSubmatch(short); match[2] != "" {
		return match[1] + "'s" + match[2]
	}
	return shortIs.ReplaceAllString(short, "$1 is")
}

// written gives one of the words its letter case.
func (s speller) written(typed string, words []string, i int) string {
	word := words[i]
	if name := s.books.Name(word); name != "" && !terms.IsStopWord(word) {
		return name
	}
	isName := func(other string) bool { return s.books.Name(other) != "" }
	switch {
	case terms.IsStopWord(word):
	case i > 0 && isName(words[i-1]) && s.books.Pairs(words[i-1], word), i+1 < len(words) && isName(words[i+1]) && s.books.Pairs(word, words[i+1]):
		return terms.Capitalised(word)
	}
	if terms.Unaccented(typed) == word {
		return typed
	}
	if s.books.OnlyCapitalises(word) && !terms.IsStopWord(word) {
		return terms.Capitalised(word)
	}
	return word
}

// meant returns the word that was meant. owns is set if it was a name with an "s" for its "'s".
func (s speller) meant(word string) (meant string, owns bool) {
	if s.books.Spells(word) || strings.ContainsAny(word, "0123456789") {
		return word, false
	}
	owner, plural := strings.CutSuffix(word, "s")
	if plural && s.books.Name(owner) != "" {
		return owner, true
	}
	if s.books.Uses(word) || utf8.RuneCountInString(word) < shortest {
		return word, false
	}
	if s.dictionary.Knows(word) {
		return cmp.Or(s.nameLike(word), word), false
	}
	if plural {
		if name := s.nearest(owner); s.books.Name(name) != "" && !strings.HasSuffix(name, "s") && soundOf(s.nearest(word)) != soundOf(word) {
			return name, true
		}
	}
	return cmp.Or(s.nearest(word), word), false
}

// nameLike returns a name that sounds just like a real word, as "Carl" does like "karl".
func (s speller) nameLike(word string) (name string) {
	sound, most := soundOf(word), 0
	for other, count := range s.books.Words() {
		if (count > most || count == most && other < name) && s.books.Name(other) != "" && soundOf(other) == sound {
			name, most = other, count
		}
	}
	return name
}

// nearest returns the word that takes the fewest slips to reach, or "". Of two, it is the one that the books use more.
func (s speller) nearest(word string) (nearest string) {
	const longWord = 7
	sound, allowed := soundOf(word), 1
	if len(word) >= longWord {
		allowed = 2
	}
	fewest, most := allowed+1, 0
	for other, count := range s.books.Words() {
		if other[0] != word[0] && soundOf(other[:1]) != soundOf(word[:1]) || abs(len(other)-len(word)) > 3 {
			continue
		}
		slips := min(terms.Slips(word, other, allowed), terms.Slips(sound, soundOf(other), allowed))
		if slips <= allowed && (s.books.Name(other) != "" || mistypes(word, other)) && cmp.Or(fewest-slips, count-most, cmp.Compare(nearest, other)) > 0 {
			nearest, fewest, most = other, slips, count
		}
	}
	if fewest <= 1 {
		return nearest
	}
	for common := range s.dictionary.Words() {
		if common[0] == word[0] && len(word) > shortest+1 && mistypes(word, common) {
			return cmp.Or(nearest, common)
		}
	}
	return nearest
}

// mistypes reports whether a word is surely a slip for another that is no name. A dictionary lacks many a
// rare word, and "tampered" is no slip for "tempered", so a short one may only lose or swap its letters.
func mistypes(word, other string) bool {
	const longWord = 9
	if terms.Slips(word, other, 1) > 1 && soundOf(word) != soundOf(other) {
		return false
	}
	return len(word) >= longWord || len(word) < len(other) || slices.Equal(lettersOf(word), lettersOf(other)) || soundOf(word) == soundOf(other)
}

func lettersOf(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }

func soundOf(word string) string { return string(slices.Compact([]rune(sounds.Replace(word)))) }

func abs(n int) int { return max(n, -n) }
