package understand

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/internal/terms"
)

const (
	articles = "the a an"
	pronouns = "he she they him her them his hers their hes shes theyre"
)

// isSlight reports whether a word says nothing of what a question is about.
func isSlight(t wording.Token) bool {
	return terms.IsStopWord(t.Plain) || t.Is(wording.Auxiliaries+" "+wording.QuestionWords+" come get give happen happens happened next else")
}

// exchange is the question that a follow-up leans on.
type exchange struct {
	question, said string
	// named are the characters that the story knew in it.
	named []string
}

// sentence is the question without its topic, and with capitals on the names that were typed without.
func (e exchange) sentence() wording.Sentence {
	question, _, _ := strings.Cut(e.question, " (")
	for _, name := range e.named {
		question = regexp.MustCompile(`(?i)\b`+regexp.QuoteMeta(name)+`\b`).ReplaceAllLiteralString(question, name)
	}
	return wording.Words(question)
}

func (e exchange) topic() string { return e.question + " " + shortAnswer(e.said) }

// standAlone words a follow-up so that it needs nothing from the earlier question, or from what was said to that.
func standAlone(text string, earlier exchange) string {
	s, before := wording.Words(text), earlier.sentence()
	from, to := subjectOf(before)
	// "What about Casimir?"
	if other := slices.IndexFunc(s.Tokens, func(t wording.Token) bool { return !t.Is("what how about and") }); from < to && other > 0 &&
		s.At(other-1).Is("about and") && len(s.Tokens)-other <= 3 && !isSlight(s.At(len(s.Tokens)-1)) {
		return before.Rewrite(wording.Edit{From: from, To: to, With: s.Quote(other, len(s.Tokens))})
	}
	needsTopic := s.Has("it that this there next then afterwards else instead about") || !slices.ContainsFunc(s.Tokens, func(t wording.Token) bool { return !isSlight(t) })
	if at := loosePronoun(s); at >= 0 {
		person := earlier.personFor(s.At(at), before)
		// In "Who gave it to him?", an earlier subject that is a thing is the "it".
		if mayBeIt := s.Has("it") && person == before.Quote(from, to) && before.At(from).Is(articles) && !before.At(to-1).Is(men+women); person == "" || mayBeIt {
			return withTopic(text, earlier.topic())
		}
		text = s.Rewrite(wording.Edit{From: at, To: at + 1, With: inflected(person, s.At(at), s.At(at+1))})
	}
	if needsTopic {
		return withTopic(text, earlier.topic())
	}
	return text
}

// withPerson finds who "every mention of her" is about.
func withPerson(text string, earlier exchange) string {
	if s := wording.Words(text); len(s.Tokens) == 1 && s.Has(pronouns) {
		return cmp.Or(earlier.personFor(s.At(0), earlier.sentence()), text)
	}
	return text
}

// loosePronoun returns the index of a pronoun whose person the question does not name, or -1.
func loosePronoun(s wording.Sentence) int {
	people, clauses := 0, 1
	for i, t := range s.Tokens {
		before := s.At(i - 1)
		// In "What did the king give her?", she is not the king.
		isObject := t.Is("him them") || t.Is("her") && (s.At(i+1).Paused || isSlight(s.At(i+1)))
		switch {
		case t.Is(pronouns) && (people == 0 || isObject && people == 1 && clauses == 1):
			return i
		case i > 2 && t.Is("when after before because while if that and as until since once so but"):
			clauses++
		case t.Is(articles), t.Capital && !t.Paused && !before.Is(articles) && !before.Capital,
			before.Is(wording.Auxiliaries) && !t.Capital && !isSlight(t) && !strings.HasSuffix(t.Plain, "ing"): // "why did karen sell her shoes"
			people++
		}
	}
	return -1
}

// withTopic adds the telling words of an earlier question, but not the question, which the model would answer again.
func withTopic(question, earlier string) string {
	const most = 8
	var topic []string
	for _, t := range wording.Words(earlier).Tokens {
		if !isSlight(t) && len(topic) < most && !wording.Words(question+" "+strings.Join(topic, " ")).Has(t.Plain) {
			topic = append(topic, t.Of(earlier))
		}
	}
	if len(topic) == 0 {
		return question
	}
	body := strings.TrimRight(question, "?.! ")
	return body + " (" + strings.Join(topic, " ") + ")" + question[len(body):]
}

var addedTopic = regexp.MustCompile(` \([^()]*\)(\W*)$`)

// Shown returns a rewording for the user to read, without the loose words that withTopic added for the search.
// It is empty if nothing else was changed.
func Shown(reworded, typed string) string {
	if !strings.Contains(typed, "(") {
		reworded = addedTopic.ReplaceAllString(reworded, "$1")
	}
	if reworded == typed {
		return ""
	}
	return reworded
}
