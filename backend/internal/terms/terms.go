// Package terms reduces English text to words that can be compared.
package terms

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
)

// Words returns the runs of letters and digits in text, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !InWord(r) })
}

// InWord reports whether a character can be part of a word.
func InWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// Span is a range of bytes, with the end exclusive.
type Span struct{ Start, End int }

// Spans yields where each of the Words of text stands.
func Spans(text string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		start := -1
		for at, r := range text + " " {
			switch {
			case InWord(r) && start < 0:
				start = at
			case !InWord(r) && start >= 0:
				if !yield(Span{start, at}) {
					return
				}
				start = -1
			}
		}
	}
}

// IsStopWord reports whether a word, in lower case, is too common to search for.
func IsStopWord(word string) bool { return english.IsStopWord(word) }

// Stem returns what a word shares with its other forms.
func Stem(word string) string { return english.Stem(word, true) }

// ContentWords returns the Words of text that are not stop words.
func ContentWords(text string) []string {
	return slices.DeleteFunc(Words(text), english.IsStopWord)
}

// Stems returns the stem of each of the Words of text.
func Stems(text string) []string { return stemAll(Words(text)) }

func stemAll(words []string) []string {
	for i, word := range words {
		words[i] = Stem(word)
	}
	return words
}

// Set is a set of terms.
type Set map[string]bool

// NewSet returns the set of the given terms.
func NewSet(terms []string) Set {
	set := make(Set, len(terms))
	for _, term := range terms {
		set[term] = true
	}
	return set
}

// Content returns the stems of the ContentWords of text.
func Content(text string) Set { return NewSet(stemAll(ContentWords(text))) }

// Without returns the terms of s that other lacks.
func (s Set) Without(other Set) Set {
	rest := Set{}
	for term := range s {
		if !other[term] {
			rest[term] = true
		}
	}
	return rest
}

// ShareIn returns the fraction of s that other holds: 0 when s is empty.
func (s Set) ShareIn(other Set) float64 {
	if len(s) == 0 {
		return 0
	}
	return float64(len(s)-len(s.Without(other))) / float64(len(s))
}

// Count returns the number of words in text as a word processor counts them.
func Count(text string) int {
	count := 0
	for range strings.FieldsSeq(text) {
		count++
	}
	return count
}

// OneLine returns text with each run of white space as one space, and none at its ends.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Capitalised returns text with its first letter in upper case.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
