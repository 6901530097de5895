package cast

import (
	"cmp"
	"math"
	"slices"
)

const (
	// crownShare is how rare "Queen Anne" may be, and still be the story's Anne.
	crownShare = 20
	// daughterShare is how seldom somebody may be called "daughter", and still be too young to be the family's "Mrs.".
	daughterShare = 100
	// maxNamesakes is how many of a word's bearers a form is tried with, which keeps the time linear.
	maxNamesakes = 64
)

// grouping is the people so far, and who bears each word.
type grouping struct {
	people  []*person
	bearers map[*word][]*person
}

// group joins the forms that are spelt as one person's, which come commonest first. The fullest names say who
// there is, and each shorter one then goes to one of them. Surnames wait until given names have shown who is about,
// "Gray" follows "Mr. Gray", and "Mrs. Gray" waits until her daughters are known as "Miss".
func group(forms []*form) []*person {
	markSurnames(forms)
	turn := func(f *form) int {
		switch {
		case len(f.words) > 1:
			return -len(f.words)
		case f.isOnlyMrs():
			return 3
		case f.isOnlyMr():
			return 1
		case f.surname:
			return 2
		}
		return 0
	}
	slices.SortStableFunc(forms, func(a, b *form) int { return turn(a) - turn(b) })

	g := grouping{bearers: map[*word][]*person{}}
	for _, f := range forms {
		g.add(f, cmp.Or(g.likeliestBearer(f), &person{scenes: map[int]bool{}}))
	}
	for _, f := range forms {
		f.common = len(f.words) == 1 && f.title == nil && !f.surname && len(g.bearers[f.last()]) > 1 &&
			slices.ContainsFunc(g.namesakes(f), func(p *person) bool { return len(p.forms[0].words) > 1 })
	}
	return g.people
}

// markSurnames finds the forms of one word that ends more full names than it begins.
func markSurnames(forms []*form) {
	fullNames := map[*word]int{}
	for _, f := range forms {
		if len(f.words) > 1 {
			fullNames[f.last()]++
			fullNames[f.words[0]]--
		}
	}
	for _, f := range forms {
		f.surname = len(f.words) == 1 && fullNames[f.last()] > 0
		f.shared = f.surname && f.title == nil && fullNames[f.last()] > 1
	}
}

// likeliestBearer returns, of those who could bear a form, the one who is most often about where it is used.
func (g *grouping) likeliestBearer(f *form) (likeliest *person) {
	best, alone := 0.0, personOf(f)
	for _, p := range g.namesakes(f) {
		if !p.couldBear(f) || p.clashes(f) {
			continue
		}
		// A cosine, smoothed so that one chance meeting with somebody rare counts for little.
		fit := float64(p.scenesWith(alone)+1) / math.Sqrt(float64(len(p.scenes)+wellKnown))
		if f.title != nil && p.hasTitle(f.title) && !p.isJunior(f) {
			fit *= 2
		}
		if fit > best {
			likeliest, best = p, fit
		}
	}
	return likeliest
}

// isJunior reports whether a form is "Mr. Gray" to their "Mr. Tom", as a family's younger members are called.
func (p *person) isJunior(f *form) bool {
	return f.isOnlyMr() && slices.ContainsFunc(p.forms, func(own *form) bool { return own.title == f.title && own.last() != f.last() })
}

// namesakes returns those who share a word with a form.
func (g *grouping) namesakes(f *form) (people []*person) {
	for _, w := range f.words {
		for _, p := range g.bearers[w][:min(len(g.bearers[w]), maxNamesakes)] {
			if !slices.Contains(people, p) {
				people = append(people, p)
			}
		}
	}
	return people
}

func (g *grouping) add(f *form, p *person) {
	if p.forms == nil {
		g.people = append(g.people, p)
	}
	for _, w := range f.words {
		if !p.bears(w) {
			g.bearers[w] = append(g.bearers[w], p)
		}
	}
	p.take(personOf(f))
}

// couldBear reports whether a form is short for one of a person's names, and custom lets them be called so.
func (p *person) couldBear(f *form) bool {
	switch {
	case !slices.ContainsFunc(p.forms, f.within):
		return false
	case f.title == nil:
		// A bare surname is a man's, unless the pronouns say otherwise.
		return !f.surname || p.sex() != woman || f.she >= f.he
	case p.hasTitle(f.title):
		return true
	case f.isOnlyMrs():
		return !slices.ContainsFunc(p.forms, func(own *form) bool { return own.daughter*daughterShare >= p.mentions })
	case f.title.is(crownTitle):
		return len(f.phrases)*crownShare >= p.mentions || len(f.phrases) >= wellKnown
	case f.title.is(neutralTitle):
		// A rank goes with a surname, so "Colonel Howard" is not "Howard Gray".
		return slices.ContainsFunc(p.forms, func(own *form) bool { return own.last() == f.last() })
	}
	return true
}
