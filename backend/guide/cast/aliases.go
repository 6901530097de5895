package cast

import "slices"

const (
	// usualTitleWeight favours "Nicholas Rostov" over "Prince Nicholas Bolkonski" as the full name of a plain "Nicholas".
	usualTitleWeight = 4
	// bridgeShare is how rare a full name may be, against the people that it would unite.
	bridgeShare = 100
)

// group joins the forms that are one person's, which come commonest first. A family's
// bare surname waits until last, so that it goes to the member who is mentioned most.
func group(forms []*form) []person {
	fullNames, commonest := map[*word]int{}, map[*word]*form{}
	for _, f := range slices.Backward(forms) {
		commonest[f.words[0]] = f
		if len(f.words) > 1 && len(f.phrases)*bridgeShare >= f.words[len(f.words)-1].capitalised {
			fullNames[f.words[len(f.words)-1]]++
			fullNames[f.words[0]]-- // which makes it a given name
		}
	}
	weight := func(f *form) int {
		if f.title == commonest[f.words[0]].title {
			return usualTitleWeight * len(f.phrases)
		}
		return len(f.phrases)
	}
	slices.SortStableFunc(forms, func(a, b *form) int { return weight(b) - weight(a) })

	var people []person
	for _, f := range forms {
		if f.shared = f.title == nil && len(f.words) == 1 && fullNames[f.words[0]] > 1; !f.shared {
			people = join(people, f)
		}
	}
	for _, f := range forms {
		if f.shared {
			slices.SortStableFunc(people, func(a, b person) int { return b.mentions() - a.mentions() })
			people = join(people, f)
		}
	}
	return people
}

// join gives a form to the first person whom it fits. A full name also unites
// those who were known by its parts: "Nicholas" and "Rostov".
func join(people []person, f *form) []person {
	home := -1
	for i, p := range people {
		switch {
		case !f.isLinkedTo(p):
		case home < 0 && !p.clashes(person{f}):
			home, people[i] = i, append(p, f)
		case home >= 0 && f.unites(people[home], p):
			people[home], people[i] = append(people[home], p...), nil
		}
	}
	if home < 0 {
		return append(people, person{f})
	}
	return slices.DeleteFunc(people, func(p person) bool { return p == nil })
}

// isLinkedTo reports whether a person goes by a like name, and not just once in a long book.
func (f *form) isLinkedTo(p person) bool {
	// Someone who is always "Prince Vasili" is not just any "Vasili Dmitrich".
	usual := p.usual()
	needsFullName := f.title == nil && len(f.words) > 1 && usual.words[0] == f.words[0] &&
		usual.title != nil && len(usual.phrases) >= bridgeShare
	links := 0
	for _, other := range p {
		if f.overlaps(other) && (!needsFullName || len(other.words) > 1) {
			links += len(other.phrases)
		}
	}
	return links*bridgeShare >= min(len(f.phrases), p.mentions())
}

func (f *form) unites(a, b person) bool {
	return len(f.words) > 1 && len(f.phrases)*bridgeShare >= max(a.mentions(), b.mentions()) && !a.clashes(b)
}

func (p person) clashes(other person) bool {
	for _, a := range p {
		for _, b := range other {
			if a.excludes(b) || b.excludes(a) {
				return true
			}
		}
	}
	return false
}

// overlaps reports whether one form is the other, or short for it.
func (f *form) overlaps(other *form) bool { return f.within(other) || other.within(f) }

func (f *form) within(other *form) bool {
	return !slices.ContainsFunc(f.words, func(w *word) bool { return !slices.Contains(other.words, w) })
}

// excludes reports whether the other form must be somebody else's.
func (f *form) excludes(other *form) bool {
	switch {
	case len(f.words) > 1 && len(other.words) > 1 && !f.overlaps(other):
		return true
	case f.title == nil:
		return false
	case f.title.is(maleTitle):
		return other.isWoman()
	case !f.title.is(femaleTitle):
		return false
	case other.title != nil && !other.title.is(neutralTitle):
		return f.title.lower == "mrs" && other.title.lower == "miss"
	}
	// A bare surname is the husband's, unless the pronouns say otherwise.
	if len(f.words) > 1 || f.words[0] != other.words[len(other.words)-1] {
		return false
	}
	return other.he > other.she || other.she == 0 && (len(other.words) > 1 || other.speaks > 0)
}

func (f *form) isWoman() bool {
	if f.title != nil && !f.title.is(neutralTitle) {
		return f.title.is(femaleTitle)
	}
	return f.she > 2*f.he+1
}
