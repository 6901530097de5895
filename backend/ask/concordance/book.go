// Package concordance indexes one story in memory: where each word and each
// person stands, and how the story spells them. A library's index cannot tell
// that "Otto" is on every page of this book, or that "karl" is meant as "Carl".
package concordance

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/guide/cast"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Book is the index of one story. It never changes once it is made.
type Book struct {
	story.Document
	// Windows are its passages, in order.
	Windows []story.Passage
	// Length is in words.
	Length int

	words  map[string]*usage       // by terms.Unaccented
	places map[string][]story.Span // by stem
	// pairs holds the capitalised words that stand side by side, as in "baker street".
	pairs  terms.Set
	people []story.Character
	// introductions are by the name of each of the people.
	introductions map[string]*story.Passage
}

// usage is how a story uses one word.
type usage struct {
	stem string
	// plain counts it in lower case, and capital with a capital that its place does not explain.
	plain, capital, all int
	written             string // with that capital
}

// New indexes a story.
func New(doc story.Document) *Book {
	b := &Book{
		Document: doc, Windows: split.Passages(doc),
		words: map[string]*usage{}, places: map[string][]story.Span{}, pairs: terms.Set{},
	}
	b.people, b.introductions = cast.Everyone(doc)
	var previous story.Span
	for span := range terms.Spans(doc.Text) {
		if first, _ := utf8.DecodeRuneInString(doc.Text[span.Start:]); !unicode.IsMark(first) { // as follows many an emoji
			b.add(previous, story.Span(span))
			previous = story.Span(span)
		}
	}
	return b
}

func (b *Book) add(previous, span story.Span) {
	written := span.Of(b.Text)
	word := terms.Unaccented(written)
	use := b.words[word]
	if use == nil {
		use = &usage{stem: terms.Stem(word)}
		b.words[word] = use
	}
	b.Length++
	use.all++
	b.places[use.stem] = append(b.places[use.stem], span)

	before, gap := previous.Of(b.Text), b.Text[previous.End:span.Start]
	goesOn := gap == " " || gap == ", " || gap == ". " && split.Abbreviates(before+".")
	switch {
	case !isCapitalised(written):
		use.plain++
	case goesOn && written != strings.ToUpper(written):
		use.capital++
		use.written = written
		if gap != ", " && isCapitalised(before) {
			b.pairs[terms.Unaccented(before)+" "+word] = true
		}
	}
}

func isCapitalised(word string) bool {
	initial, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(initial)
}

// Places returns where a word stands in any of its forms, in order.
func (b *Book) Places(word string) []story.Span { return b.places[terms.Stem(terms.Unaccented(word))] }

// Mentions returns where the story names somebody, under any of their names, in order.
// A name that is nobody's, such as a town's, is found as it stands.
func (b *Book) Mentions(name string) []story.Span {
	if person, found := b.Person(name); found {
		return person.Mentions
	}
	words := terms.Words(name)
	if len(words) == 0 {
		return nil
	}
	rarest := slices.MinFunc(words, func(x, y string) int { return len(b.Places(x)) - len(b.Places(y)) })
	return b.Places(rarest)
}

// PeopleIn returns those who are named in a stretch of the story.
func (b *Book) PeopleIn(span story.Span) []story.Character {
	return slices.DeleteFunc(slices.Clone(b.people), func(person story.Character) bool {
		return !slices.ContainsFunc(person.Mentions, func(m story.Span) bool { return m.Start < span.End && span.Start < m.End })
	})
}

// Person returns the most mentioned of those who go by a name, or else by a longer one that holds it.
func (b *Book) Person(name string) (story.Character, bool) {
	wanted := wordsOf(name)
	for _, fits := range []func(terms.Set) bool{
		func(known terms.Set) bool { return len(known) == len(wanted) && wanted.ShareIn(known) == 1 },
		func(known terms.Set) bool { return wanted.ShareIn(known) == 1 },
	} {
		for _, person := range b.people {
			if slices.ContainsFunc(append([]string{person.Name}, person.Aliases...), func(known string) bool { return fits(wordsOf(known)) }) {
				return person, true
			}
		}
	}
	return story.Character{}, false
}

// Introduction returns the sentence that says who somebody is, or nil if there is none.
func (b *Book) Introduction(name string) *story.Passage {
	if person, found := b.Person(name); found {
		return b.introductions[person.Name]
	}
	return nil
}

func wordsOf(name string) terms.Set { return terms.NewSet(terms.Words(terms.Unaccented(name))) }
