package cast

import (
	"cmp"
	"slices"
)

const (
	// usualTitleWeight favours "Nicholas Rostov" over "Prince Nicholas Bolkonski" as the full name of a plain "Nicholas".
	usualTitleWeight = 4
	// bridgeShare is how rare a full name may be, against the people that it would unite.
	bridgeShare = 100
	// crownShare is how rare "Queen Anne" may be, and still be the story's Anne.
	crownShare = 20
	// maxNamesakes is how many of a word's bearers a form is tried with, which keeps the time linear.
	maxNamesakes = 64
)

// grouping is the people so far, and who bears each word.
type grouping struct {
	people  []*person
	bearers map[*word][]*person
}

// group joins the forms that are one person's, which come commonest first. Those that may be any of
// a family wait until its members are known: "Miss Gray" chooses first, then "Mrs. Gray", then "Gray".
func group(forms []*form) []*person {
	fullNames, commonest := map[*word]int{}, map[*word]*form{}
	for _, f := range slices.Backward(forms) {
		commonest[f.words[0]] = f
		if len(f.words) > 1 && len(f.phrases)*bridgeShare >= f.last().capitalised {
			fullNames[f.last()]++
			fullNames[f.words[0]]-- // which makes it a given name
		}
	}
	weight := func(f *form) int {
		if f.title == commonest[f.words[0]].title {
			return usualTitleWeight * len(f.phrases)
		}
		return len(f.phrases)
	}
	turn := func(f *form) int {
		switch {
		case f.shared:
			return 2
		case f.isOnlyMrs():
			return 1
		}
		return 0
	}
	for _, f := range forms {
		f.shared = f.title == nil && len(f.words) == 1 && fullNames[f.words[0]] > 1
	}
	slices.SortStableFunc(forms, func(a, b *form) int { return cmp.Or(turn(a)-turn(b), weight(b)-weight(a)) })

	g := grouping{bearers: map[*word][]*person{}}
	for _, f := range forms {
		g.join(f)
	}
	return slices.DeleteFunc(g.people, func(p *person) bool { return p.forms == nil })
}

// join gives a form to the first person whom it fits. A full name also unites
// those who were known by its parts: "Nicholas" and "Rostov".
func (g *grouping) join(f *form) {
	var home *person
	alone := &person{forms: []*form{f}, mentions: len(f.phrases), order: len(g.people)}
	for _, p := range g.namesakes(f) {
		switch {
		case !f.isLinkedTo(p):
		case home == nil && !p.clashes(alone):
			home = p
			g.move(alone, home)
		case home != nil && f.unites(home, p):
			g.move(p, home)
		}
	}
	if home == nil {
		home = &person{order: alone.order}
		g.people = append(g.people, home)
		g.move(alone, home)
	}
}

// namesakes returns those who share a word with a form: first any who has it with the same title, and then
// the earliest. A family's bare surname goes to the member who is mentioned most.
func (g *grouping) namesakes(f *form) (people []*person) {
	for _, w := range f.words {
		for _, p := range g.bearers[w][:min(len(g.bearers[w]), maxNamesakes)] {
			if p.forms != nil && !slices.Contains(people, p) {
				people = append(people, p)
			}
		}
	}
	stranger := func(p *person) int {
		if f.title != nil && f.title.is(wifeTitle) && slices.ContainsFunc(p.forms, func(other *form) bool { return other.title == f.title }) {
			return 0
		}
		return 1
	}
	slices.SortFunc(people, func(a, b *person) int {
		if f.shared {
			return cmp.Or(b.mentions-a.mentions, a.order-b.order)
		}
		return cmp.Or(stranger(a)-stranger(b), a.order-b.order)
	})
	return people
}

func (g *grouping) move(from, to *person) {
	for _, f := range from.forms {
		for _, w := range f.words {
			if !slices.ContainsFunc(to.forms, func(own *form) bool { return slices.Contains(own.words, w) }) {
				g.bearers[w] = append(g.bearers[w], to)
			}
		}
		to.forms = append(to.forms, f)
	}
	to.mentions += from.mentions
	from.forms = nil
}

// isLinkedTo reports whether a person goes by a like name, and not just once in a long book.
func (f *form) isLinkedTo(p *person) bool {
	if f.title != nil && f.title.is(crownTitle) && len(f.phrases)*crownShare < p.mentions && p.usual().title == nil && len(f.phrases) < wellKnown {
		return false
	}
	// Someone who is always "Prince Vasili" is not just any "Vasili Dmitrich".
	usual := p.usual()
	needsFullName := f.title == nil && len(f.words) > 1 && usual.words[0] == f.words[0] &&
		usual.title != nil && len(usual.phrases) >= bridgeShare
	links := 0
	for _, other := range p.forms {
		if f.overlaps(other) && (!needsFullName || len(other.words) > 1) {
			links += len(other.phrases)
		}
	}
	return links*bridgeShare >= min(len(f.phrases), p.mentions)
}

// unites trusts a rare full name less, the more mentions it would join.
func (f *form) unites(a, b *person) bool {
	return len(f.words) > 1 && len(f.phrases)*bridgeShare >= max(a.mentions, b.mentions) && !a.clashes(b)
}
