package cast

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// corrected returns everybody as a person has put them right, most mentioned first, with their mentions in order.
func (t *text) corrected(corrections []story.CastCorrection) []figure {
	figures := t.figures()
	if len(corrections) > 0 {
		r := recasting{text: t, figures: figures, bearers: map[string]int{}}
		for i, f := range slices.Backward(byMentions(figures)) {
			for _, s := range t.spellings(f.phrases) {
				r.bearers[nameKey(s.text)] = i
			}
		}
		for i, f := range slices.Backward(figures) {
			r.bearers[nameKey(f.name)] = i
		}
		for _, c := range corrections {
			r.apply(c)
		}
		figures = slices.DeleteFunc(r.figures, func(f figure) bool { return len(f.phrases) == 0 })
	}
	for _, f := range figures {
		slices.SortFunc(f.phrases, func(a, b phrase) int { return a.first - b.first })
	}
	return byMentions(figures)
}

func byMentions(figures []figure) []figure {
	slices.SortStableFunc(figures, func(a, b figure) int { return len(b.phrases) - len(a.phrases) })
	return figures
}

func shown(figures []figure) []figure {
	return slices.DeleteFunc(figures, func(f figure) bool { return f.hidden })
}

// nameKey is the same for "Mr Pike" and "mr. pike", for "the fox" and "fox", and for "I" and "the narrator".
func nameKey(name string) string {
	if name == "I" {
		name = narratorName
	}
	words := terms.Words(terms.Unaccented(name))
	if len(words) == 0 {
		return name
	}
	return strings.TrimPrefix(strings.Join(words, " "), "the ")
}

// recasting is a cast while corrections are made to it. One who is merged away is left with no phrases.
type recasting struct {
	*text
	figures []figure
	bearers map[string]int // of each name, by nameKey
}

func (r *recasting) apply(c story.CastCorrection) {
	at, found := r.bearers[nameKey(c.Name)]
	if !found {
		return
	}
	switch c.Change {
	case story.CastMerge:
		into, found := r.bearers[nameKey(c.To)]
		if !found {
			return
		}
		r.merge(at, into)
		at = into
	case story.CastSplit:
		at = r.split(at, nameKey(c.Name))
	case story.CastRename:
		r.figures[at].name = c.To
		if _, taken := r.bearers[nameKey(c.To)]; !taken {
			r.bearers[nameKey(c.To)] = at
		}
	case story.CastHide, story.CastShow:
		r.figures[at].hidden = c.Change == story.CastHide
	default:
		return
	}
	r.figures[at].corrections = append(r.figures[at].corrections, c)
}

func (r *recasting) merge(from, into int) {
	if from == into {
		return
	}
	kept, gone := &r.figures[into], r.figures[from]
	kept.phrases, kept.corrections = append(kept.phrases, gone.phrases...), append(kept.corrections, gone.corrections...)
	r.figures[from] = figure{}
	for key, at := range r.bearers {
		if at == from {
			r.bearers[key] = into
		}
	}
}

// split returns the place of whoever then has the alias.
func (r *recasting) split(from int, alias string) int {
	var parted, kept []phrase
	for _, p := range r.figures[from].phrases {
		if nameKey(r.span(p).Of(r.source)) == alias {
			parted = append(parted, p)
		} else {
			kept = append(kept, p)
		}
	}
	if len(parted) == 0 || len(kept) == 0 {
		return from
	}
	rest := &r.figures[from]
	if rest.phrases = kept; nameKey(rest.name) == alias {
		rest.name = r.plainName(kept)
	}
	r.figures = append(r.figures, figure{name: r.plainName(parted), phrases: parted})
	r.bearers[alias] = len(r.figures) - 1
	return len(r.figures) - 1
}

func (t *text) plainName(phrases []phrase) string {
	if phrases = t.byName(phrases); len(phrases) == 0 {
		return narratorName
	}
	if t.cuesOf(phrases).determined*2 > len(phrases) {
		return "the " + t.commonestSpelling(phrases)
	}
	return t.commonestSpelling(phrases)
}
