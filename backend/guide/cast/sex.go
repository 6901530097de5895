package cast

import "strings"

type sex int

const (
	unknown sex = iota
	man
	woman
)

func (s sex) differs(other sex) bool { return s != other && s != unknown && other != unknown }

// settleSexes goes by a form's title, else by the pronouns after its given name, else by that name itself.
// A full name is rare, so it takes the pronouns of all the forms that begin as it does.
func settleSexes(forms []*form) {
	he, she, surnames := map[*word]int{}, map[*word]int{}, map[*word]bool{}
	for _, f := range forms {
		given := f.words[0]
		switch {
		case f.title == nil || f.title.is(neutralTitle):
			he[given], she[given] = he[given]+f.he, she[given]+f.she
		case len(f.words) == 1:
		case f.title.is(maleTitle):
			he[given] += len(f.phrases)
		case !f.title.is(wifeTitle): // which may go with the husband's name
			she[given] += len(f.phrases)
		}
		if len(f.words) > 1 {
			surnames[f.last()] = true
			given.class |= patronymicSex(f.words[1])
		}
	}
	for _, f := range forms {
		given := f.words[0]
		if len(f.words) > 1 || !surnames[given] {
			f.givenSex = sexOf(he[given], she[given], given.class)
		} else {
			f.givenSex = sexOf(f.he, f.she, 0)
		}
		switch f.sex = f.givenSex; {
		case f.title == nil:
		case f.title.is(maleTitle):
			f.sex = man
		case f.title.is(femaleTitle):
			f.sex = woman
		}
	}
}

// patronymicSex tells what "Ivanovich" or "Ivanovna" says of the given name before it.
func patronymicSex(w *word) class {
	switch {
	case strings.HasSuffix(w.lower, "vich"), strings.HasSuffix(w.lower, "vitch"):
		return mansName
	case strings.HasSuffix(w.lower, "vna"):
		return womansName
	}
	return 0
}

// sexOf asks for a clear lead, as many a pronoun is somebody else's.
func sexOf(he, she int, name class) sex {
	const nameWorth = 4 // pronouns
	if name&mansName != 0 {
		he += nameWorth
	}
	if name&womansName != 0 {
		she += nameWorth
	}
	switch {
	case leads(he, she):
		return man
	case leads(she, he):
		return woman
	}
	return unknown
}

// leads holds for twice as many, or for a lead of two standard deviations.
func leads(a, b int) bool { return a > 2*b+1 || a > b && (a-b)*(a-b) >= 4*(a+b) }
