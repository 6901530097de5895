package cast

import "slices"

const (
	// sparseWords is how many words a story may have for each mention of somebody who is still familiar.
	sparseWords = 10_000
	// episodeWords is how long a given name alone goes on meaning the minor character who last bore it: about a chapter.
	episodeWords = 3_000
)

// named returns the characters who have names, and the narrator.
func (t *text) named() []figure {
	people := group(t.forms())
	if narrator := t.narrator(); narrator != nil {
		people = t.withNarrator(people, narrator)
	}
	var figures []figure
	for _, p := range t.joinByReplies(people) {
		f := figure{name: narratorName, phrases: t.mentionsOf(p)}
		f.cues = t.cuesOf(t.byName(f.phrases))
		if names := p.withoutNarrator(); len(names.forms) > 0 {
			f.name = t.commonestSpelling(names.fullName().phrases)
		}
		titled := slices.ContainsFunc(p.forms, func(each *form) bool { return each.title != nil && !each.isSaint() })
		if p.isNarrator() || f.actsAsPerson(titled, len(t.tokens) >= novelWords) {
			figures = append(figures, f)
		}
	}
	return figures
}

// mentionsOf leaves out a shared surname where it is the family's: before the
// person has appeared, or in "the Baskerville estate". It leaves out a minor
// character's common given name too, where it is far from their other names and so likely a namesake's.
func (t *text) mentionsOf(p *person) (phrases []phrase) {
	var mentions []mention
	appears := len(t.tokens)
	for _, f := range p.forms {
		if !f.shared || len(f.phrases)*2 > p.mentions {
			appears = min(appears, f.phrases[0].first)
		}
	}
	for _, f := range p.forms {
		for _, each := range f.phrases {
			if !f.shared || each.first >= appears && !t.before(each.first).is(determiner) {
				mentions = append(mentions, mention{each, f})
			}
		}
	}
	slices.SortFunc(mentions, func(a, b mention) int { return a.first - b.first })
	latest := -episodeWords
	for _, m := range mentions {
		if !m.common || !t.isSparse(p.mentions) || len(p.forms) == 1 || m.first-latest < episodeWords {
			phrases, latest = append(phrases, m.phrase), m.first
		}
	}
	return phrases
}

// isSparse reports whether somebody is named too seldom for a reader to keep them in mind.
func (t *text) isSparse(mentions int) bool { return mentions*sparseWords < len(t.tokens) }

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
