package cast

import "slices"

const (
	// Two forms are two people if one mention in sureShare of the rarer is paired with the other
	// as only two people are, or one in looseShare shares a sentence with it.
	sureShare  = 50
	looseShare = 4
	// guessShare takes the place of looseShare where only a surname links "Mrs. Gray" to a woman, as she may be her daughter.
	// So it does for a "Mr. Gray" whom the narrator often has speak under that name, and a man who goes by another.
	guessShare = 30
	// linkWorth is how many mentions one use of a full name vouches for, as it may be two names that happen to stand side by side.
	linkWorth = 60
	// namesAhead is how many names after a mention are compared with it.
	namesAhead = 3
)

// meeting counts the sentences that hold two forms.
type meeting struct{ sure, loose int }

type mention struct {
	phrase
	*form
}

// countMeetings notes, in each form, the sentences that it shares with the others.
func (t *text) countMeetings(forms []*form) {
	mentions := t.mentionsWithTitles(forms)
	for i, a := range mentions {
		for _, b := range mentions[i+1 : min(i+1+namesAhead, len(mentions))] {
			if a.form == b.form || t.at(a.first).sentence != t.at(b.first).sentence || t.renames(a.phrase, b.phrase) {
				continue
			}
			m := a.met[b.form]
			if m.loose++; t.pairs(a.phrase, b.phrase) {
				m.sure++
			}
			a.met[b.form], b.met[a.form] = m, m
		}
	}
}

func (p *person) meetings(other *person) (all meeting) {
	for _, a := range p.forms {
		for _, b := range other.forms {
			all.sure, all.loose = all.sure+a.met[b].sure, all.loose+a.met[b].loose
		}
	}
	return all
}

// isSeenWith reports whether the story shows the bearer of a form to be somebody else.
func (p *person) isSeenWith(f *form) bool {
	links := 0
	for _, own := range p.forms {
		if f.within(own) {
			links += len(own.phrases)
		}
	}
	m, rarer := p.meetings(&person{forms: []*form{f}}), min(p.mentions, len(f.phrases), links*linkWorth)
	isGuess := f.isOnlyMrs() && !p.hasTitle(f.title) || f.isOnlyMr() && f.speaks >= wellKnown && len(p.usual().words) == 1
	return m.sure*sureShare >= rarer || m.loose > 1 && (m.loose*looseShare >= rarer || isGuess && m.loose*guessShare >= rarer)
}

// mentionsWithTitles lists the mentions in order. "The Abbot" is among them if only one name has that title.
func (t *text) mentionsWithTitles(forms []*form) (mentions []mention) {
	bearers := map[*word][]*form{}
	for _, f := range forms {
		bearers[f.title] = append(bearers[f.title], f)
		for _, p := range f.phrases {
			mentions = append(mentions, mention{p, f})
		}
	}
	for i, each := range t.tokens {
		if each.is(title) && len(bearers[each.word]) == 1 && t.isBareTitle(i) {
			mentions = append(mentions, mention{phrase{i, i}, bearers[each.word][0]})
		}
	}
	slices.SortStableFunc(mentions, func(a, b mention) int { return a.first - b.first })
	return mentions
}

func (t *text) isBareTitle(i int) bool {
	return t.at(i).capital && !t.after(i).capital && t.after(i).lower != "of" && t.at(t.determinerOf(i)).lower == "the"
}

// renames reports whether the second name may be given as another for the first: "Hal, as Henry was called".
func (t *text) renames(a, b phrase) bool {
	if b.first <= a.last+1 {
		return true
	}
	const reach = 6
	for i := max(a.last+1, b.first-reach); i <= b.last+2; i++ {
		switch t.at(i).lower {
		case "called", "call", "calls", "named", "name", "known", "christened", "alias":
			return true
		}
	}
	return b.first == a.last+2 && (isCopula(t.at(a.last+1)) || t.at(a.last+1).lower == "or")
}

// pairs reports whether two names are joined by "and", or one acts on the other, or is addressed by the other.
func (t *text) pairs(a, b phrase) bool {
	second := b.first
	if d := t.determinerOf(second); d > a.last {
		second = d
	} else if t.before(second).is(adjective | contrast) {
		second--
	}
	next := t.after(a.last)
	switch {
	case t.at(a.last).possessive:
		return false
	case second == a.last+2 && next.lower == "and":
		return t.at(second).joined
	case t.isSpeechTag(b.first):
		return t.isAddress(a) || t.at(a.first).opens && !t.at(a.last+1).joined
	}
	const longestVerb = 3 // "looked up at"
	for i := a.last + 1; i <= second; i++ {
		if !t.at(i).joined || t.at(i).lower == "and" || t.at(i).lower == "that" || t.at(i).lower == "as" {
			return false
		}
	}
	return second-a.last-1 <= longestVerb && (next.is(speechVerb|personVerb) || isPast(next.word)) && !t.after(b.last).is(verb)
}
