package cast

import (
	"math"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// How well each wording says who somebody is, when it has a word such as "sister" or "lawyer".
const (
	byApposition = 5 // "Morag, the keeper's sister,"
	byStatement  = 5 // "Morag was the keeper's sister"
	byNaming     = 4 // "a sister called Morag"
	byRoleBefore = 4 // "his sister Morag"

	// These need no such word: "Morag, a quiet body,", "Morag was a quiet body", "Morag, who had never left the island".
	byAnyPhrase = 3
	byClause    = 2

	// crowd is the most other names that a sentence may have before it is a list.
	crowd = 8

	// vagueLoss is for "a good man", which says less than "a lawyer".
	vagueLoss = 2
	// hearsayLoss is for what a character says, which may be a lie or a slander.
	hearsayLoss = 1.5
	// longSentence is the number of words from which a sentence loses a point for each as many again.
	longSentence = 40
	// maxRoleWords is the most words between a determiner and the noun of a role.
	maxRoleWords = 6
)

// who quotes the sentence that best says who somebody is. Of two that are as good, it takes the earlier.
func (t *text) who(doc story.Document, f figure) *story.Claim {
	var best *story.Passage
	bestScore := 0.0
	if named := t.byName(f.phrases); len(named) > 0 {
		f.phrases = named
	}
	for i, p := range f.phrases {
		if p.first == p.last && t.at(p.first).is(title) && t.at(p.first).capital {
			continue // "The Baron" comes after his introduction, and is only a guess at who is meant.
		}
		score := float64(max(t.describes(p), t.hints(p, i == 0))) - math.Log2(float64(i+1))/2
		if t.at(p.first).spoken {
			score -= hearsayLoss
		}
		if score <= bestScore || t.isCrowded(p) {
			continue
		}
		sentence := sentenceAt(doc, t.span(p))
		score -= float64(max(0, terms.Count(sentence.Text)-longSentence)) / longSentence
		if score > bestScore && !strings.HasSuffix(strings.TrimRight(sentence.Text, `"'”’`), "?") {
			best, bestScore = &sentence, score
		}
	}
	if best == nil {
		return nil
	}
	return &story.Claim{Text: terms.Quoted(best.Text), Quoted: true, Support: best}
}

// isCrowded reports whether a mention stands in a list of names.
func (t *text) isCrowded(p phrase) bool {
	names := 0
	for i := p.first - longSentence; i <= p.last+longSentence; i++ {
		if each := t.at(i); each.sentence == t.at(p.first).sentence && each.capital && !t.before(i).capital && len(each.lower) > 1 {
			names++
		}
	}
	return names > crowd
}

// hints scores wordings that would describe a place as well as a person.
func (t *text) hints(p phrase, isEntrance bool) int {
	if t.at(p.last).possessive || t.isAddress(p) || t.isSpeechTag(p.first) || isPast(t.before(p.first).word) && !t.before(p.first).joined {
		return 0
	}
	isArticle := func(w *token) bool { return w.is(indefinite) || w.lower == "the" || w.lower == "one" }
	next, isSet := p.last+1, t.gapBefore(p.last+1) == ", "
	isSubject := !t.before(p.first).is(function) || t.before(p.first).opens && !t.before(p.first).is(placePreposition)
	if isSet && t.at(next).is(indefinite) || isSubject && isCopula(t.after(p.last)) && isArticle(t.after(next)) {
		return byAnyPhrase
	}
	if t.after(p.last).lower == "as" && (t.after(next).is(calling) || t.after(next+1).is(calling)) {
		return byAnyPhrase
	}
	if isSet && t.at(next).lower == "who" && (isEntrance || t.after(next+1).lower == "been") {
		return byClause
	}
	return 0
}

// describes scores the words beside a mention, and is 0 if they say nothing of who it is.
func (t *text) describes(p phrase) int {
	if t.at(p.last).possessive {
		return 0
	}
	score := func(worth, role int) int {
		switch {
		case role < 0:
			return 0
		case t.at(role).is(anybody):
			return worth - vagueLoss
		}
		return worth
	}
	best, next := 0, p.last+1
	switch set := t.gapBefore(next) == ", "; {
	case set && t.at(next).lower == "who" && isCopula(t.after(next)):
		best = score(byStatement, t.roleFrom(next+2))
	case set && !t.isAddress(p):
		// In "said Morag, the keeper smiled", the keeper is somebody else.
		if role := t.roleFrom(next); role >= 0 && !t.after(role).is(verb) && t.after(role).lower != "and" {
			best = score(byApposition, role)
		}
	case isCopula(t.after(p.last)) && !t.before(p.first).is(placePreposition) && t.before(p.first).lower != "of":
		best = score(byStatement, t.roleFrom(next+1))
	}
	previous := p.first - 1
	switch gap := t.gapBefore(p.first); {
	case t.before(p.first).lower == "named", t.before(p.first).lower == "called":
		for i := previous - 1; i >= previous-3 && !t.at(i+1).opens; i-- {
			if t.at(i).is(being | calling) {
				return max(best, byNaming)
			}
		}
	case gap != " " && gap != ", ", !t.at(previous).is(being | calling), t.at(previous).possessive:
	case gap == ", " && (t.isAddress(p) || t.after(p.last).is(verb)):
	case gap == " " && t.at(t.determinerOf(previous)).is(indefinite): // "with the skill of a general Morag rose"
	case t.determinerOf(previous) >= 0 || t.before(previous).possessive:
		best = max(best, score(byRoleBefore, previous))
	}
	return best
}

func isCopula(verb *token) bool { return verb.lower == "was" || verb.lower == "is" }

// roleFrom finds the "sister" of a phrase such as "the keeper's elder sister" that starts at a token, or else is -1.
func (t *text) roleFrom(start int) int {
	if first := t.at(start); !first.is(determiner) && (first.capital || !first.is(being|calling)) && !first.possessive && !t.after(start).possessive {
		return -1
	}
	for i := start; i <= start+maxRoleWords && !t.at(i).opens; i++ {
		switch each := t.at(i); {
		case each.is(being|calling) && !each.possessive && !t.after(i).is(being|calling):
			return i
		case i > start && each.is(notNoun) && each.lower != "very" && each.lower != "only":
			return -1
		}
	}
	return -1
}

// gapBefore returns what stands between a token and the one before it.
func (t *text) gapBefore(i int) string {
	if i <= 0 || i >= len(t.tokens) {
		return ""
	}
	return t.source[t.tokens[i-1].End:t.tokens[i].Start]
}
