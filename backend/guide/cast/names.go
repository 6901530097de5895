package cast

import (
	"slices"
	"strings"
)

// wellKnown is how many uses make a name familiar.
const wellKnown = 10

// form is one way of writing a name, such as "Mr. Holmes", with the places where it stands.
type form struct {
	title    *word // nil if it has none
	words    []*word
	phrases  []phrase
	narrates bool // it is the narrator's "I"
	surname  bool // of one word, which a full name ends in
	shared   bool // a bare surname that several full names end in
	common   bool // a bare given name that several people bear
	// sex is the bearer's, and givenSex that of the first word, which differ in "Mrs. John Gray".
	sex, givenSex sex
	met           map[*form]meeting
	cues
}

func (f *form) last() *word { return f.words[len(f.words)-1] }

// forms finds the runs of capitalised words that could be names, the commonest first.
func (t *text) forms() []*form {
	var forms []*form
	byKey, pairs := map[string]*form{}, t.capitalisedPairs()
	places := t.places()
	for i := 0; i < len(t.tokens); i++ {
		if !t.beginsName(i, pairs) {
			continue
		}
		p := phrase{i, t.endOfName(i)}
		if places[t.at(i).word] && !t.at(p.last).is(placeNoun) {
			p.last = i // "In Moscow Pierre rested"
		}
		i = p.last
		key := t.key(p)
		if byKey[key] == nil {
			byKey[key] = t.newForm(p)
			forms = append(forms, byKey[key])
		}
		byKey[key].phrases = append(byKey[key].phrases, p)
	}
	for _, f := range forms {
		f.cues = t.cuesOf(f.phrases)
	}
	seats := t.seats()
	forms = slices.DeleteFunc(forms, func(f *form) bool {
		return f.isNoName() || f.title == nil && len(f.words) == 1 && seats[f.words[0]] && f.speaks == 0 && f.acts*5 <= len(f.phrases)
	})
	slices.SortStableFunc(forms, func(a, b *form) int { return len(b.phrases) - len(a.phrases) })
	settleSexes(forms)
	t.countMeetings(forms)
	return forms
}

// capitalisedPairs are the words that stand side by side with capitals in mid-sentence.
func (t *text) capitalisedPairs() map[[2]*word]bool {
	pairs := map[[2]*word]bool{}
	for i, each := range t.tokens {
		if each.capital && !each.opens && t.after(i).capital {
			pairs[[2]*word{each.word, t.after(i).word}] = true
		}
	}
	return pairs
}

// places are the words that often stand alone after "in" or "at".
func (t *text) places() map[*word]bool {
	located, places := map[*word]int{}, map[*word]bool{}
	for i, each := range t.tokens {
		if each.capital && !each.possessive && t.before(i).is(placePreposition) && !t.after(i).capital {
			located[each.word]++
			places[each.word] = located[each.word] >= 3 && located[each.word]*5 >= each.capitalised && !each.is(title)
		}
	}
	return places
}

// seats are the words that name a place in "Castle Dour" or "the town of Dour".
func (t *text) seats() map[*word]bool {
	seats := map[*word]bool{}
	for i, each := range t.tokens {
		previous := t.before(i)
		if each.capital && !each.possessive && !t.after(i).capital &&
			(previous.capital && previous.is(placeNoun) || previous.lower == "of" && t.before(i-1).is(settlement)) {
			seats[each.word] = true
		}
	}
	return seats
}

func (t *text) beginsName(i int, pairs map[[2]*word]bool) bool {
	first, next := t.at(i), t.after(i)
	switch {
	case !first.capital || first.is(function|determiner):
		return false
	case first.is(nobody) && !first.is(title) && next.capital && next.capitalised > first.capitalised:
		return false // "On Sunday Holmes left"
	case !first.opens, first.is(title), pairs[[2]*word{first.word, next.word}]:
		return true
	case first.capitalised > 0:
		return first.capitalised >= first.plain
	}
	// It has only ever opened a sentence, as "Presently" may have.
	if first.plain > 0 || first.is(^(mansName | womansName)) {
		return false
	}
	if first.is(mansName | womansName) {
		return true
	}
	if next.capital && !next.is(function) {
		isNew := next.firstToken == i+2 || next.capitalised < wellKnown // and so still in need of a given name
		return isNew && !next.is(title) && !isAdverbial(first.lower) && !t.opensSpeech(i)
	}
	return !isAdverbial(first.lower) || first.possessive || next.is(speechVerb|personVerb)
}

func isAdverbial(lower string) bool {
	return strings.HasSuffix(lower, "ly") || strings.HasSuffix(lower, "ing")
}

func (t *text) opensSpeech(i int) bool {
	before := t.source[:t.at(i).Start]
	return strings.TrimRight(before, "\"'“‘") != before
}

func (t *text) endOfName(i int) int {
	for !t.at(i).possessive {
		switch next := t.after(i); {
		case next.is(particle) && t.after(i+1).capital:
			i += 2
		case next.capital && !next.is(function|determiner) && (!next.is(abbreviated) || t.at(i).is(title)):
			i++
		default:
			return i
		}
	}
	return i
}

func (t *text) key(p phrase) string {
	var words []string
	for i := p.first; i <= p.last; i++ {
		words = append(words, t.at(i).lower)
	}
	return strings.Join(words, " ")
}

func (t *text) newForm(p phrase) *form {
	f := &form{met: map[*form]meeting{}}
	for _, each := range t.tokens[p.first : p.last+1] {
		switch {
		case len(f.words) == 0 && each.is(title):
			f.title = each.word
		case len(f.words) == 0 && each.is(adjective|contrast) && t.at(p.last).word != each.word && !t.at(p.last).is(being):
			// "Little Hans" is Hans.
		case len(each.lower) == 1 && each.word != t.at(p.last).word:
			// An initial is too seldom given to tell anybody apart.
		case !each.is(particle) || each.word == t.at(p.last).word:
			f.words = append(f.words, each.word)
		}
	}
	return f
}

// isNoName holds for places, and for "the Swallow" and "Mother", which are roles.
func (f *form) isNoName() bool {
	if len(f.words) == 0 {
		return true
	}
	last := f.last()
	if f.title != nil && !f.isSaint() {
		return (last.is(nobody) || f.words[0].lower == "god") && f.speaks == 0
	}
	if len(f.words) == 1 && (last.is(being|nobody) || last.plain > len(f.phrases) && f.speaks == 0 || len(last.lower) == 1) {
		return true
	}
	if len(f.words) > 1 && f.speaks+f.acts == 0 && (f.words[0].is(placeNoun) || last.plain > last.capitalised && f.personal() == 0) {
		return true // "Fort William", "Bracken Chase"
	}
	if len(f.words) > 1 && f.speaks == 0 && last.is(calling) && f.words[0].plain > 0 && !f.words[0].is(mansName|womansName) {
		return true // "Camp Leader"
	}
	if f.located >= 3 && f.located > f.personal() {
		return true
	}
	return f.determined*5 >= len(f.phrases)*2 || last.is(placeNoun|nobody) && f.speaks+f.acts == 0
}

// isSaint holds for what is as often a church, a town or a day.
func (f *form) isSaint() bool {
	return f.title != nil && (f.title.lower == "st" || f.title.lower == "saint")
}
