package cast

import "slices"

// clashes reports whether a form cannot be a person's, by their names or by what the story shows of them.
func (p *person) clashes(f *form) bool {
	return p.sex().differs(f.sex) || p.isSeenWith(f) ||
		slices.ContainsFunc(p.forms, func(own *form) bool { return own.excludes(f) || f.excludes(own) })
}

// within takes "Peggy Gray" to be in "Margaret Gray", but not a lone "Peggy".
func (f *form) within(other *form) bool {
	words := f.words
	if len(words) > 1 && f.last() == other.last() && words[0].isLike(other.words[0]) {
		words = words[1:]
	}
	if len(words) == 1 && other.hasHusbandsName() && f.title != other.title {
		return false
	}
	return !slices.ContainsFunc(words, func(w *word) bool { return !slices.Contains(other.words, w) })
}

// excludes reports whether a form's title makes the other somebody else's.
func (f *form) excludes(other *form) bool {
	switch {
	case f.title == nil:
		return false
	case f.isSaint():
		return f.speaks == 0 && !other.isSaint() && !slices.Contains(other.words, f.title)
	case other.title != nil && titlesClash(f.title, other.title), f.title.lower == "sir" && other.isOnlyMr():
		return true
	case f.sex != woman || other.sex == woman || !f.title.is(femaleTitle):
		return false
	case len(other.words) > 1:
		// Nothing says that "Ashley Gray" is "Mrs. Gray", but she is "Lady Ashley".
		return f.hasHusbandsName() || len(f.words) == 1 && f.words[0] == other.last()
	}
	// A bare surname is the husband's, unless the pronouns say otherwise.
	return !f.title.is(nobleTitle) && f.last() == other.words[0] && (other.he > other.she || other.she == 0 && other.speaks > 0)
}

// hasHusbandsName holds for "Mrs. John Gray".
func (f *form) hasHusbandsName() bool {
	return f.title != nil && f.title.is(wifeTitle) && len(f.words) > 1 && f.givenSex == man
}

// isOnlyMrs holds for "Mrs. Gray", which has no given name to tell her from the other women of her family.
func (f *form) isOnlyMrs() bool {
	return f.title != nil && (f.title.is(wifeTitle) || f.title.lower == "lady" && f.surname) && len(f.words) == 1 && f.givenSex != man
}

// isOnlyMr holds for "Mr. Gray", who may be any man of his family but a knight.
func (f *form) isOnlyMr() bool { return f.surname && f.title != nil && f.title.lower == "mr" }

// titlesClash reports whether no one person has both.
func titlesClash(a, b *word) bool {
	return a.is(wifeTitle) && b.is(maidenTitle) || a.lower == "lady" && b.is(wifeTitle|maidenTitle) ||
		a.is(churchTitle) && b.is(nobleTitle)
}
