package understand

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

var (
	men = setOf(`he him his hes man boy king prince father son brother husband uncle grandfather lord sir mr emperor duke knight lad youth giant
		wizard monk huntsman fisherman`)
	women = setOf(`she her hers shes woman girl queen princess mother daughter sister wife aunt grandmother lady mrs miss ms madam empress duchess maiden
		maid witch widow stepmother enchantress bride`)
	plurals = setOf("they them their theyre people men women children")
)

// personFor returns who a pronoun stands for, or nothing if that is not clear. The
// answer to "Who …?" comes first, as it is the person most lately brought up.
func personFor(pronoun string, question *sentence, answer string) string {
	fits := func(person string) bool {
		words := foldedWords(person) // none for a symbol such as #
		return len(words) > 0 && agrees(pronoun, words)
	}
	if first := question.at(0).plain; first == "who" || first == "whom" {
		if person := shortAnswer(answer); fits(person) {
			return person
		}
		return ""
	}
	people := []string{question.quote(question.subject())}
	for i, w := range question.words {
		if w.capital && w.pause == noPause && (i == 1 || !question.at(i-1).capital) {
			people = append(people, question.quote(question.withArticle(question.nameAt(i))))
		}
	}
	people = slices.Compact(keeping(people, fits))
	if len(people) != 1 {
		return ""
	}
	return people[0]
}

func agrees(pronoun string, person []string) bool {
	is := func(kind terms.Set) bool {
		return slices.ContainsFunc(person, func(word string) bool { return kind[word] })
	}
	last := person[len(person)-1]
	several := is(plurals) || slices.Contains(person, "and") || articles[person[0]] && strings.HasSuffix(last, "s") && !strings.HasSuffix(last, "ss")
	switch {
	case plurals[pronoun] || several:
		return plurals[pronoun] && several
	case men[pronoun]:
		return men[last] || !is(women)
	}
	return women[last] || !is(men)
}

// subject finds who a question such as "What did the swallow take?" is about, if it can tell where the name ends.
func (s *sentence) subject() run {
	from := slices.IndexFunc(s.words, func(w word) bool { return auxiliaries[w.plain] }) + 1
	if from == 0 {
		return run{}
	}
	head := from
	if articles[s.at(head).plain] {
		head++
	}
	if s.at(head).capital {
		return run{from, s.nameAt(head).to}
	}
	to := head
	for to < len(s.words) && !small[s.at(to).plain] && !pronouns[s.at(to).plain] && !s.at(to).capital {
		to++
	}
	switch verb := s.at(to).plain; {
	case to == head || strings.ContainsAny(s.quote(run{head, to}), "'’"):
	case verb == "do" || verb == "have" || verb == "get":
		return run{from, to}
	case to-head == 2:
		return run{from, to - 1}
	case to-head > 2 && (men[s.at(head+1).plain] || women[s.at(head+1).plain]):
		return run{from, head + 2}
	}
	return run{}
}

// nameAt returns the capitalised words from one on. It is empty for "Peter's", who is not the one spoken of.
func (s *sentence) nameAt(from int) run {
	to := from + 1
	for s.at(to).capital && s.at(to).pause == noPause {
		to++
	}
	if last := s.at(to - 1).Of(s.typed); strings.HasSuffix(last, "'s") || strings.HasSuffix(last, "’s") {
		return run{}
	}
	return run{from, to}
}

// shortAnswer returns an answer that is a mere phrase, ready to stand inside a sentence.
func shortAnswer(answer string) string {
	const longest = 4 // words
	answer = strings.TrimRight(answer, ".! ")
	if count := len(foldedWords(answer)); count == 0 || count > longest {
		return ""
	}
	if first, rest, _ := strings.Cut(answer, " "); articles[fold(first)] || pronouns[fold(first)] {
		return strings.TrimSpace(fold(first) + " " + rest)
	}
	return answer
}

// inflected gives a person the form of the pronoun that they replace.
func inflected(person, pronoun string, next word) string {
	owns := pronoun == "her" && next.pause == noPause && !small[next.plain]
	switch {
	case pronoun == "theyre":
		return person + " are"
	case owns, slices.Contains([]string{"his", "hers", "their", "hes", "shes"}, pronoun):
		return person + "'s"
	}
	return person
}
