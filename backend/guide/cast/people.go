package cast

import "slices"

// person is the forms of one name.
type person struct {
	forms    []*form
	mentions int
	order    int // in which they were met, which is the commonest first
}

// named returns the characters who have names.
func (t *text) named() []figure {
	var figures []figure
	for _, p := range group(t.forms()) {
		var f figure
		f.phrases = t.mentionsOf(p)
		f.cues = t.cuesOf(f.phrases)
		titled := slices.ContainsFunc(p.forms, func(each *form) bool { return each.title != nil && !each.isSaint() })
		if f.actsAsPerson(titled, len(t.tokens) >= novelWords) {
			f.name = t.commonestSpelling(p.fullName().phrases)
			figures = append(figures, f)
		}
	}
	return figures
}

// mentionsOf leaves out a shared surname where it is the family's: before the
// person has appeared, or in "the Baskerville estate".
func (t *text) mentionsOf(p *person) (phrases []phrase) {
	appears := len(t.tokens)
	for _, f := range p.forms {
		if !f.shared || len(f.phrases)*2 > p.mentions {
			appears = min(appears, f.phrases[0].first)
		}
	}
	for _, f := range p.forms {
		for _, each := range f.phrases {
			if !f.shared || each.first >= appears && !t.before(each.first).is(determiner) {
				phrases = append(phrases, each)
			}
		}
	}
	return phrases
}

// actsAsPerson tells people from places, ships and languages.
func (f figure) actsAsPerson(titled, inNovel bool) bool {
	personal := f.personal()
	if titled {
		return personal >= f.located
	}
	if personal < 2 || personal <= 2*f.located || personal*3 < len(f.phrases) {
		return false
	}
	// A town or a god may own things and be a subject, but seldom speaks, thinks, is spoken to or is "he".
	const agentShare = 10
	if agent := f.speaks + f.acts + f.addressed + f.described + f.he + f.she; agent*agentShare >= len(f.phrases) {
		return true
	}
	return f.located == 0 && (f.subject*2 >= len(f.phrases) || !inNovel)
}

func (p *person) usual() *form {
	return slices.MaxFunc(p.forms, func(a, b *form) int { return len(a.phrases) - len(b.phrases) })
}

// fullName is the form with the most words, among those that are in real use.
func (p *person) fullName() *form {
	const rareShare = 40 // one mention in this many
	best := p.usual()
	for _, f := range p.forms {
		if len(f.words) > len(best.words) && !f.hasHusbandsName() && len(f.phrases)*rareShare >= p.mentions {
			best = f
		}
	}
	return best
}
