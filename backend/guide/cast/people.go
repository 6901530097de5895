package cast

import "slices"

// person is the forms of one name.
type person []*form

// named returns the characters who have names.
func (t *text) named() []figure {
	var figures []figure
	for _, p := range group(t.forms()) {
		var f figure
		f.phrases = t.mentionsOf(p)
		f.cues = t.cuesOf(f.phrases)
		if f.actsAsPerson(slices.ContainsFunc(p, func(each *form) bool { return each.title != nil })) {
			f.name = t.commonestSpelling(p.fullName().phrases)
			figures = append(figures, f)
		}
	}
	return figures
}

// mentionsOf leaves out a shared surname where it is the family's: before the
// person has appeared, or in "the Baskerville estate".
func (t *text) mentionsOf(p person) (phrases []phrase) {
	appears := len(t.tokens)
	for _, f := range p {
		if !f.shared || len(f.phrases)*2 > p.mentions() {
			appears = min(appears, f.phrases[0].first)
		}
	}
	for _, f := range p {
		for _, each := range f.phrases {
			if !f.shared || each.first >= appears && !t.before(each.first).is(determiner) {
				phrases = append(phrases, each)
			}
		}
	}
	return phrases
}

// actsAsPerson tells people from places, ships and languages.
func (f figure) actsAsPerson(titled bool) bool {
	personal := f.personal()
	if titled {
		return personal >= f.located
	}
	return personal >= 2 && personal > 2*f.located && personal*3 >= len(f.phrases)
}

func (p person) mentions() (count int) {
	for _, f := range p {
		count += len(f.phrases)
	}
	return count
}

func (p person) usual() *form {
	return slices.MaxFunc(p, func(a, b *form) int { return len(a.phrases) - len(b.phrases) })
}

// fullName is the form with the most words, among those that are in real use.
func (p person) fullName() *form {
	const rareShare = 20 // one mention in this many
	best := p.usual()
	for _, f := range p {
		if len(f.words) > len(best.words) && len(f.phrases)*rareShare >= p.mentions() {
			best = f
		}
	}
	return best
}
