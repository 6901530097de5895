package answer

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

// mayDecline matches the plain words with which a model may go on to say that the story is silent.
var mayDecline = regexp.MustCompile(`^((the )?(provided|given|story|text|passages?|excerpts?)|(it is |it s |this is )?not|(there is )?no (information|mention)|unknown|i (do not|don t))\b`)

// saysSomething reports whether a draft is past being an echo or a refusal, and so will not be taken back.
func saysSomething(draft, question string) bool {
	finished := strings.TrimRightFunc(draft, terms.InWord)
	return !mayDecline.MatchString(plain(finished)) && len(saidIn(finished).Without(terms.Tenseless(question))) > 0
}

// echoes reports whether a reply only repeats the question. The answer to "this or that?" rightly does.
func echoes(reply, question string) bool {
	said := saidIn(reply)
	return len(said) > 0 && len(said.Without(terms.Tenseless(question))) == 0 && !strings.Contains(question, " or ")
}

// saidIn leaves out a "not" and the tenses, which do not make a reply more than an echo.
func saidIn(reply string) terms.Set { return terms.Tenseless(negation.ReplaceAllString(reply, "")) }

var (
	negation = regexp.MustCompile(`(?i)\b(not|no|never|nor|neither|nobody|nothing|none|cannot|without)\b|n['’]t\b`)
	copula   = regexp.MustCompile(`^(['’]s)? ((is|was|are|were|has been|had been|will be) )?`)
	ofWho    = regexp.MustCompile(`^Who (is|was|are|were|do|does|did|will) `)
)

// asksForDoer reports whether the answer to a question is the subject of its verb.
func asksForDoer(question string) bool {
	return strings.HasPrefix(question, "Who ") && !ofWho.MatchString(question)
}

// withoutEcho drops the question's own words from a reply: "The ship was sunk at dawn" becomes "at dawn",
// and "Mara sank the ship" becomes "Mara". It takes two of them to make an echo, and one with a "not" in it stays.
func withoutEcho(reply, question string) string {
	asked := terms.Content(question)
	var leadEnd, newStart, newEnd int
	for span := range terms.Spans(reply) {
		switch word := strings.ToLower(reply[span.Start:span.End]); {
		case terms.IsStopWord(word):
		case !asked[terms.Stem(word)]:
			if newEnd == 0 {
				newStart = span.Start
			}
			newEnd = span.End
		case newEnd == 0:
			leadEnd = span.End
		}
	}
	isEcho := func(words string) bool { return len(terms.Content(words)) >= 2 && !negation.MatchString(words) }
	switch tail := reply[newEnd:]; {
	case newEnd == 0:
		return reply
	case asksForDoer(question):
		if leadEnd == 0 && strings.HasPrefix(tail, " ") && isEcho(tail) && isName(reply[strings.LastIndex(reply[:newEnd], " ")+1:]) {
			return reply[:newEnd]
		}
		return reply
	}
	link := copula.FindString(reply[leadEnd:])
	splitsAName := newStart == leadEnd+1 && isName(reply[newStart:]) && isName(reply[strings.LastIndex(reply[:leadEnd], " ")+1:])
	if rest := reply[leadEnd+len(link):]; strings.HasPrefix(link, " ") && isEcho(reply[:leadEnd]) && !splitsAName && !strings.ContainsAny(reply[:leadEnd], `"“`) && !strings.HasPrefix(rest, "and ") {
		return rest
	}
	return reply
}

func isName(text string) bool { return text == terms.Capitalised(text) }
