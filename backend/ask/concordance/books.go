package concordance

import (
	"iter"
	"slices"
)

// Books are the stories that one question is put to. Their methods take words as terms.Unaccented gives them.
type Books []*Book

// Spells reports whether a word stands in any of them, letter for letter.
func (books Books) Spells(word string) bool {
	return slices.ContainsFunc(books, func(b *Book) bool { return b.words[word] != nil })
}

// Uses reports whether a word stands in any of them, in any of its forms.
func (books Books) Uses(word string) bool {
	return slices.ContainsFunc(books, func(b *Book) bool { return len(b.Places(word)) > 0 })
}

// Name returns a word as it is written if it is mostly a name, and otherwise "".
func (books Books) Name(word string) string {
	for _, b := range books {
		if use := b.words[word]; use != nil && use.capital > use.plain {
			return use.written
		}
	}
	return ""
}

// OnlyCapitalises reports whether a word stands in one of them, but never in lower case.
func (books Books) OnlyCapitalises(word string) bool {
	return slices.ContainsFunc(books, func(b *Book) bool { return b.words[word] != nil && b.words[word].plain == 0 })
}

// HavePerson reports whether a character of any of them goes by a name.
func (books Books) HavePerson(name string) bool {
	return slices.ContainsFunc(books, func(b *Book) bool {
		_, found := b.Person(name)
		return found
	})
}

// Pairs reports whether two words make a name together.
func (books Books) Pairs(first, second string) bool {
	return slices.ContainsFunc(books, func(b *Book) bool { return b.pairs[first+" "+second] })
}

// Words yields each word of each book with its count, in no order.
func (books Books) Words() iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for _, b := range books {
			for word, use := range b.words {
				if !yield(word, use.all) {
					return
				}
			}
		}
	}
}
