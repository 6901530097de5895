package understand

import (
	"cmp"
	"slices"
	"strings"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/internal/terms"
)

const (
	men     = "he him his hes man boy king prince father son brother husband uncle grandfather lord sir mr emperor duke knight lad youth giant wizard monk huntsman fisherman "
	women   = "she her hers shes woman girl queen princess mother daughter sister wife aunt grandmother lady mrs miss ms madam empress duchess maiden maid witch widow stepmother bride "
	plurals = "they them their theyre people men women children and"
)

// personFor returns who a pronoun stands for, or nothing if that is not clear. The
// answer to "Who …?" comes first, as it is the person most lately brought up.
func (e exchange) personFor(pronoun wording.Token, question wording.Sentence) string {
	people := []string{cmp.Or(askedAbout(question), shortAnswer(e.said))}
	if !question.At(0).Is("who whom") {
		people = []string{question.Quote(subjectOf(question))}
		for i, t := range question.Tokens {
			if name := question.Quote(nameAt(question, i)); t.Capital && !t.Paused && (i == 1 || !question.At(i-1).Capital) && e.mayBeSomebody(name) {
				people = append(people, name)
			}
		}
	}
	people = slices.Compact(slices.DeleteFunc(people, func(person string) bool { return !agrees(pronoun, wording.Words(person)) }))
	if len(people) != 1 {
		return ""
	}
	return people[0]
}

// mayBeSomebody tells a person from a place, if the story knew anybody in the question.
func (e exchange) mayBeSomebody(name string) bool {
	return len(e.named) == 0 || terms.Content(name).ShareIn(terms.Content(strings.Join(e.named, " "))) > 0
}

// askedAbout returns the name in "Who is Ada?", and nothing for "Who is Ada's son?" or "Who was with Ada?".
func askedAbout(s wording.Sentence) string {
	if !s.At(1).Is("is was") || !s.At(2).Capital {
		return ""
	}
	from, to := nameAt(s, 2)
	if to < len(s.Tokens) && !s.At(to).Is("again") {
		return ""
	}
	return s.Quote(from, to)
}

func agrees(pronoun wording.Token, person wording.Sentence) bool {
	last := person.At(len(person.Tokens) - 1)
	switch several := person.Has(plurals) || person.At(0).Is(articles) && strings.HasSuffix(last.Plain, "s") && !strings.HasSuffix(last.Plain, "ss"); {
	case len(terms.Words(person.Text)) == 0: // a symbol, such as #
		return false
	case pronoun.Is(plurals) || several:
		return pronoun.Is(plurals) && several
	case pronoun.Is(men):
		return last.Is(men) || !person.Has(women)
	}
	return last.Is(women) || !person.Has(men)
}

// subjectOf finds who a question such as "What did the swallow take?" is about, if it can tell where the name ends.
func subjectOf(s wording.Sentence) (from, to int) {
	from = slices.IndexFunc(s.Tokens, func(t wording.Token) bool { return t.Is(wording.Auxiliaries) }) + 1
	head := from
	if s.At(head).Is(articles) {
		head++
	}
	for to = head; to < len(s.Tokens) && !isSlight(s.At(to)) && !s.At(to).Capital; {
		to++
	}
	switch {
	case from == 0 || strings.ContainsAny(s.Quote(head, to), "'’"):
	case s.At(head).Capital:
		return nameAt(s, head)
	case to > head && s.At(to).Is("do have"):
		return from, to
	case to-head == 2:
		return from, to - 1
	case to-head > 2 && s.At(head+1).Is(men+women):
		return from, head + 2
	}
	return 0, 0
}

// nameAt returns the capitalised words from one on, with their article. It is empty for "Peter's", who is not the one spoken of.
func nameAt(s wording.Sentence, first int) (from, to int) {
	for from, to = first, first+1; s.At(to).Capital && !s.At(to).Paused; {
		to++
	}
	if last := s.Quote(to-1, to); strings.HasSuffix(last, "'s") || strings.HasSuffix(last, "’s") {
		return 0, 0
	}
	if s.At(from - 1).Is(articles) {
		from--
	}
	return from, to
}

// shortAnswer returns an answer that is a mere phrase, ready to stand inside a sentence.
func shortAnswer(answer string) string {
	const longest = 4 // words
	s := wording.Words(strings.TrimRight(answer, ".! "))
	switch first := s.At(0); {
	case len(s.Tokens) == 0 || len(s.Tokens) > longest:
		return ""
	case first.Is(articles + " " + pronouns):
		return first.Plain + s.Text[first.End:]
	}
	return s.Text
}

// inflected gives a person the form of the pronoun that they replace.
func inflected(person string, pronoun, next wording.Token) string {
	switch {
	case pronoun.Is("theyre"):
		return person + " are"
	case pronoun.Is("his hers their hes shes"), pronoun.Is("her") && !next.Paused && !isSlight(next):
		return person + "'s"
	}
	return person
}
