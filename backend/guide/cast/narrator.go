package cast

import (
	"slices"
	"strings"
)

// narratorName is what the guide's notes call whoever tells the story.
const narratorName = "the narrator"

const (
	// A story is told in the first person if "I" did something fewestDeeds times, in one scene of deedSceneShare.
	// An author's asides are rarer, and mostly in the present: "I think", "I shall tell you".
	fewestDeeds    = 4
	deedSceneShare = 6
)

// narrator returns the "I" outside speech as a form of its own, or nil if the story is not told so.
func (t *text) narrator() *form {
	f, hasSpeech := &form{narrates: true, met: map[*form]meeting{}}, t.paragraphsWithSpeech()
	deeds, scenes := 0, map[int]bool{}
	for i, each := range t.tokens {
		if !t.isNarrator(phrase{i, i}) {
			continue
		}
		f.words, f.phrases = append(f.words[:0], each.word), append(f.phrases, phrase{i, i})
		// Beside speech it proves little, as dialect's apostrophes can hide where the speech ends.
		if !hasSpeech[each.paragraph] && tellsOfThePast(t.verbAfter(i).word) {
			deeds, scenes[i/sceneWords] = deeds+1, true
		}
	}
	if deeds < fewestDeeds || len(scenes)*deedSceneShare < len(t.tokens)/sceneWords {
		return nil
	}
	return f
}

// withNarrator adds the narrator to some people, under any names that they give as their own.
func (t *text) withNarrator(people []*person, narrator *form) []*person {
	self := personOf(narrator)
	people = slices.DeleteFunc(people, func(p *person) bool {
		// One who is also said to speak tells only a part of the book.
		if !slices.ContainsFunc(p.phrases(), t.isOwnName) || t.cuesOf(t.told(p.phrases())).speaks > 0 {
			return false
		}
		self.take(p)
		return true
	})
	return append(people, self)
}

// isOwnName holds for "my name is Ada", "they call me Ada" and "I, Ada, declare", outside speech.
func (t *text) isOwnName(p phrase) bool {
	previous, earlier := t.at(p.first-1), t.at(p.first-2)
	switch {
	case t.at(p.first).spoken || t.at(p.last).possessive:
		return false
	case previous.lower == "i":
		return t.gapBefore(p.first) == ", " && t.gapBefore(p.last+1) == ", " && !t.at(p.last+1).capital && t.at(p.last+1).lower != "and"
	case previous.lower == "me":
		return t.at(p.first).joined && strings.HasPrefix(earlier.lower, "call")
	}
	return isCopula(previous) && earlier.lower == "name" && t.at(p.first-3).lower == "my"
}

func tellsOfThePast(w *word) bool { return isPast(w) || w.is(verb) && !w.is(auxiliary) }

func (t *text) isNarrator(p phrase) bool {
	first := t.at(p.first)
	return first.lower == "i" && first.capital && !first.spoken
}

func (p *person) isNarrator() bool {
	return slices.ContainsFunc(p.forms, func(f *form) bool { return f.narrates })
}

func (p *person) withoutNarrator() *person {
	names := &person{}
	for _, f := range p.forms {
		if !f.narrates {
			names.forms, names.mentions = append(names.forms, f), names.mentions+len(f.phrases)
		}
	}
	return names
}

// byName leaves out the narrator's "I", of which there are far more than of any name.
func (t *text) byName(phrases []phrase) []phrase {
	return slices.DeleteFunc(slices.Clone(phrases), t.isNarrator)
}

// mostNamed is how often the lead is mentioned, which says how many mentions make anybody else matter.
func (t *text) mostNamed(figures []figure) (most int) {
	for _, f := range figures {
		most = max(most, len(t.byName(f.phrases)))
	}
	return most
}
