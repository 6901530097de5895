package cast

import "slices"

func (p *person) clashes(other *person) bool {
	for _, a := range p.forms {
		for _, b := range other.forms {
			if a.excludes(b) || b.excludes(a) {
				return true
			}
		}
	}
	return false
}

// overlaps reports whether one form is the other, or short for it.
func (f *form) overlaps(other *form) bool { return f.within(other) || other.within(f) }

// within takes "Peggy Gray" to be in "Margaret Gray", but not a lone "Peggy".
func (f *form) within(other *form) bool {
	words := f.words
	if len(words) > 1 && f.last() == other.last() && words[0].isShortFor(other.words[0]) {
		words = words[1:]
	}
	return !slices.ContainsFunc(words, func(w *word) bool { return !slices.Contains(other.words, w) })
}

// excludes reports whether the other form must be somebody else's.
func (f *form) excludes(other *form) bool {
	switch {
	case f.apart[other], f.sex == man && other.sex == woman:
		return true
	case len(f.words) > 1 && len(other.words) > 1 && !f.overlaps(other):
		return !f.mayBeShortLike(other) && (f.last() != other.last() || f.hasHusbandsName() == other.hasHusbandsName())
	case f.title == nil:
		return false
	case other.title != nil && titlesClash(f.title, other.title):
		return true
	case f.sex != woman || other.sex == woman || !f.title.is(femaleTitle):
		return false
	case len(other.words) > 1:
		// Nothing says that "Ashley Gray" is "Mrs. Gray", but she is "Lady Ashley".
		return f.hasHusbandsName() || len(f.words) == 1 && f.words[0] == other.last()
	}
	// A bare surname is the husband's, unless the pronouns say otherwise.
	return f.last() == other.words[0] && (other.he > other.she || other.she == 0 && other.speaks > 0)
}

// mayBeShortLike holds for "Peggy Gray" and "Meg Gray".
func (f *form) mayBeShortLike(other *form) bool {
	return f.last() == other.last() && slices.ContainsFunc(f.words[0].shortFor, other.words[0].isShortFor)
}

// hasHusbandsName holds for "Mrs. John Gray".
func (f *form) hasHusbandsName() bool {
	return f.title != nil && f.title.is(wifeTitle) && len(f.words) > 1 && f.givenSex == man
}

// isOnlyMrs holds for "Mrs. Gray", which has no given name to tell her from the other women of her family.
func (f *form) isOnlyMrs() bool {
	return f.title != nil && f.title.is(wifeTitle) && len(f.words) == 1 && f.givenSex != man
}

// titlesClash reports whether no one person has both.
func titlesClash(a, b *word) bool {
	return a.is(wifeTitle) && b.is(maidenTitle) || a.lower == "lady" && b.is(wifeTitle|maidenTitle) ||
		a.is(churchTitle) && b.is(nobleTitle)
}
