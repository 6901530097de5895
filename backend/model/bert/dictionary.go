package bert

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// Dictionary is the whole words of a vocabulary, which are the commonest twenty thousand of its language.
type Dictionary struct {
	words []string
	stems terms.Set
}

// Dictionary takes a moment to make.
func (t *Tokenizer) Dictionary() Dictionary {
	d := Dictionary{stems: terms.Set{}}
	for _, token := range slices.SortedFunc(maps.Values(t.vocabulary), func(a, b Token) int { return cmp.Compare(a.ID, b.ID) }) {
		if strings.Trim(token.Text, "abcdefghijklmnopqrstuvwxyz") == "" {
			d.words, d.stems[terms.Stem(token.Text)] = append(d.words, token.Text), true
		}
	}
	return d
}

// Knows reports whether it has a word, given in lower case, in any of its forms.
func (d Dictionary) Knows(word string) bool { return d.stems[terms.Stem(word)] }

// Words yields the commonest first, as that is a vocabulary's order.
func (d Dictionary) Words() iter.Seq[string] { return slices.Values(d.words) }
