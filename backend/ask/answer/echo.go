package answer

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// hedges are the words in which a model says that the story is silent.
const hedges = "story text passage excerpt provided given mention information unknown know stated specified said say"

// saysSomething reports whether a draft has a whole word that is neither the question's nor a refusal's.
func saysSomething(draft, question string) bool {
	finished := negation.ReplaceAllString(strings.TrimRightFunc(draft, terms.InWord), "")
	return len(terms.Content(finished).Without(terms.Content(question+" "+hedges))) > 0
}

// echoes reports whether a reply only repeats the question. The answer to "this or that?" rightly does.
func (f Findings) echoes(reply string) bool {
	said := terms.Content(negation.ReplaceAllString(reply, ""))
	return len(said) > 0 && len(said.Without(terms.Content(f.Question))) == 0 && !strings.Contains(f.Question, " or ")
}

var (
	negation = regexp.MustCompile(`(?i)\b(not|no|never|nor|neither|nobody|nothing|none|cannot|without)\b|n['’]t\b`)
	// leadIns belong to the words after them.
	leadIns = strings.Fields("a an the his her their its my our in on at by from with into under over after before because when during as very too")
)

// withoutEcho drops the question's own words from either end of a reply: "The ship was sunk at dawn"
// becomes "at dawn". It takes two of them to make an echo, and one with a "not" in it stays.
func withoutEcho(reply, question string) string {
	asked, spans := terms.Content(question), slices.Collect(terms.Spans(reply))
	word := func(i int) string { return strings.ToLower(reply[spans[i].Start:spans[i].End]) }
	first, last := -1, -1
	for i := range spans {
		if !terms.IsStopWord(word(i)) && !asked[terms.Stem(word(i))] {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	if first < 0 {
		return reply
	}
	isEcho := func(words string) bool { return len(terms.Content(words)) >= 2 && !negation.MatchString(words) }
	// Only a "who" or a "what" can be the subject of the question's own verb.
	if tail := reply[spans[last].End:]; first < 3 && strings.HasPrefix(question, "Wh") && isEcho(tail) && strings.HasPrefix(tail, " ") && len(terms.Content(reply[:spans[first].Start])) == 0 && isName(reply[spans[last].Start:]) {
		return reply[:spans[last].End]
	}
	for first > 0 && (slices.Contains(leadIns, word(first-1)) || reply[spans[first-1].End:spans[first].Start] != " " || isName(reply[spans[first-1].Start:]) && isName(reply[spans[first].Start:])) {
		first--
	}
	if lead := reply[:spans[first].Start]; isEcho(lead) && !strings.ContainsAny(lead, `"“`) && strings.HasSuffix(lead, " ") && word(first) != "and" {
		return reply[spans[first].Start:]
	}
	return reply
}

func isName(text string) bool { return text == terms.Capitalised(text) }
