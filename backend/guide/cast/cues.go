package cast

import "strings"

// phrase is a run of tokens, both ends included.
type phrase struct{ first, last int }

// cues count what the words around some phrases say of them.
type cues struct {
	speaks, acts int
	subject      int // of any verb
	owns         int
	addressed    int // "Come, Watson!", "my sister Morag"
	described    int // "the lawyer Pike", "Pike, a lawyer"
	daughter     int // "my daughter, Morag"
	located      int // "in London"
	determined   int // "the Swallow"
	he, she      int // the pronoun that comes next
}

// personal weighs the signs of a person, by how seldom a place shows each.
func (c cues) personal() int { return 3*c.speaks + 2*(c.acts+c.addressed) + c.subject + c.owns }

func (c cues) deeds() int { return c.speaks + c.acts + c.subject }

func (t *text) cuesOf(phrases []phrase) (c cues) {
	for _, p := range phrases {
		before, action := t.before(p.first), t.verbAfter(p.last)
		switch {
		case t.at(p.last).possessive && t.after(p.last).capital && t.after(p.last).is(placeNoun):
			c.located++ // "Gray's Inn"
		case t.at(p.last).possessive:
			c.owns++
		case action.is(speechVerb), t.isSpeechTag(p.first):
			c.speaks++
		case before.is(placePreposition), before.lower == "the" && t.gapBefore(p.first) != " ": // the "Lord Nelson", an inn or a ship
			c.located++
		case action.is(personVerb):
			c.acts++
		case action.is(otherVerb), isPast(action.word):
			c.subject++
		case t.isAddress(p), t.isIntroduction(p.first):
			c.addressed++
		}
		if t.at(p.first).capital && t.describes(p) > 0 {
			c.described++
		}
		if t.at(p.first-1).lower == "daughter" && !t.at(p.first).opens {
			c.daughter++
		}
		if t.determinerOf(p.first) >= 0 {
			c.determined++
		}
		switch pronoun := t.nextPronoun(p.last); {
		case before.is(personVerb|placePreposition) || before.is(function) && !action.is(verb):
			// The pronoun after an object is the subject's.
		case t.isCall(p):
			// And after a call it is the speaker's.
		case pronoun.is(malePronoun):
			c.he++
		case pronoun.is(femalePronoun):
			c.she++
		}
	}
	return c
}

func isPast(w *word) bool { return strings.HasSuffix(w.lower, "ed") }

// verbAfter returns the word after i, past an adverb.
func (t *text) verbAfter(i int) *token {
	if next := t.after(i); strings.HasSuffix(next.lower, "ly") || next.lower == "then" || next.lower == "had" && t.after(i+1).is(speechVerb|personVerb) {
		return t.after(i + 1)
	}
	return t.after(i)
}

// isSpeechTag tells `"Go," said the fox` from `she asked the fox`.
func (t *text) isSpeechTag(first int) bool {
	if d := t.determinerOf(first); d >= 0 {
		first = d
	} else if t.before(first).is(adjective | contrast) {
		first--
	}
	said := t.before(first)
	return (said.is(speechVerb) || said.lower == "thought") && !said.joined
}

func (t *text) isAddress(p phrase) bool {
	before, after := t.source[:t.at(p.first).Start], t.source[t.at(p.last).End:]
	ending := strings.TrimLeft(after, ",.")
	return strings.HasSuffix(before, ", ") && strings.TrimLeft(ending, "!?\"'”’") != ending
}

func (t *text) isIntroduction(name int) bool {
	previous := t.at(name - 1)
	if previous.lower == "called" || previous.lower == "named" {
		return t.before(name - 1).is(being)
	}
	return !t.at(name).opens && (previous.lower == "name" || t.before(name).is(being) && !previous.possessive)
}

// maxModifiers is the most words between a determiner and its noun: "the poor little old woman".
const maxModifiers = 3

// determinerOf finds the "the" or "his" that a noun belongs to, or else is -1.
func (t *text) determinerOf(noun int) int {
	for i := noun; i >= noun-maxModifiers && t.at(i).joined; i-- {
		switch previous := t.at(i - 1); {
		case previous.is(determiner):
			return i - 1
		case previous.is(notNoun):
			return -1
		case i < noun && !previous.is(adjective|contrast) && !previous.possessive && !previous.capital:
			return -1 // of two unknown words, one is likely a verb
		case t.at(noun).capital && !previous.capital && !previous.is(adjective|contrast):
			return -1 // "the day Holmes came"
		}
	}
	return -1
}

// nextPronoun returns the first "he" or "she" up to the start of the next sentence, unless somebody else comes first.
func (t *text) nextPronoun(i int) *token {
	const reach = 60 // words, for a text with no stops
	end := i + reach
	for i++; i < end && t.at(i).spoken == t.at(i-1).spoken && !t.at(i).opens && !t.at(i).capital && !t.at(i).is(being); i++ {
		isObject := t.at(i).lower == "her" && (t.after(i).lower == "" || t.after(i).is(function|determiner))
		if t.at(i).is(malePronoun|femalePronoun) && !isObject {
			return t.at(i)
		}
	}
	if next := t.at(i); next.opens && next.paragraph == t.at(i-1).paragraph && next.spoken == t.at(i-1).spoken {
		return next
	}
	return &t.blank
}
