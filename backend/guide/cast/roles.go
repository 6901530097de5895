package cast

import (
	"slices"
	"strings"
)

// roles returns the characters who go by a noun, such as "the fox", outside the names that are taken.
func (t *text) roles(taken []bool, plays func(c cues, noun *word, uses int) bool) []figure {
	var nouns []*word
	uses := map[*word][]phrase{}
	for i, each := range t.tokens {
		if taken[i] || !t.isNoun(i) {
			continue
		}
		if uses[each.word] == nil {
			nouns = append(nouns, each.word)
		}
		uses[each.word] = append(uses[each.word], phrase{i, i})
	}
	var figures []figure
	for _, noun := range nouns {
		if !plays(t.cuesOf(uses[noun]), noun, len(uses[noun])) {
			continue
		}
		generic := t.isGeneric(noun, uses[noun])
		groups := t.tellApart(t.definite(noun, uses[noun]))
		for _, phrases := range groups {
			if c := t.cuesOf(phrases); plays(c, noun, len(phrases)) {
				figures = append(figures, figure{name: t.roleName(phrases, c, len(groups)), phrases: phrases, cues: c, generic: generic, proper: t.isProper(noun, uses[noun], c)})
			}
		}
	}
	return figures
}

// isNoun reports whether a token may end a phrase such as "the old woman", or is a "Mother" who needs no "the".
func (t *text) isNoun(i int) bool {
	noun, next := t.at(i), t.after(i)
	switch {
	case noun.is(notNoun|nobody|adjective|contrast) || strings.HasSuffix(noun.lower, "ly") && noun.capitalised == 0 && !strings.HasSuffix(noun.lower, "fly"):
		return false
	case !noun.possessive && (next.is(being) || noun.capital && next.capital && !next.is(notNoun)):
		return false // "the mother duck"
	case noun.is(being) && noun.is(title) && next.is(verb):
		return true
	}
	return t.determinerOf(i) >= 0 || t.before(i).possessive || noun.capital && (!noun.opens || noun.capitalised > noun.plain)
}

// playsRole reports whether a noun behaves as a person. A thing must speak, or often act, to count.
func (c cues) playsRole(noun *word, uses int) bool {
	if noun.is(being) {
		return c.speaks > 0 || c.acts+c.subject >= 2
	}
	personal := 2*c.speaks + c.acts
	return c.determined > 0 && personal >= 3 && personal*5 >= uses && (c.speaks > 0 || personal > c.located)
}

// mayPlayRole asks less than playsRole, for a tale in which nobody speaks or does much.
func (c cues) mayPlayRole(noun *word, uses int) bool {
	return uses >= 2 && (noun.is(being) || c.speaks+c.acts > 0 && c.deeds() >= 3)
}

// isProper reports whether a noun with a capital is one speaker's own, unlike "the Russian", of whom there may be others.
func (t *text) isProper(noun *word, uses []phrase, c cues) bool {
	const fewestSpeeches = 2
	all, own := noun.capitalised+noun.plain, 0
	if plural := t.words[noun.lower+"s"]; plural != nil {
		all += plural.capitalised
	}
	for _, p := range uses {
		if t.at(p.last).capital && t.at(t.determinerOf(p.last)).lower == "the" {
			own++
		}
	}
	return c.speaks >= fewestSpeeches && own*3 >= all*2
}

// isGeneric reports whether the story speaks of "a man" more than it takes to bring one in.
func (t *text) isGeneric(noun *word, uses []phrase) bool {
	some := 0
	for _, p := range uses {
		if t.at(t.determinerOf(p.first)).is(indefinite) {
			some++
		}
	}
	return noun.is(anybody) && some >= 3 && some*4 >= len(uses)
}

// definite drops "a man" once "the man" is known, as that is some other man.
func (t *text) definite(noun *word, uses []phrase) []phrase {
	if !noun.is(anybody) {
		return uses
	}
	known := false
	return slices.DeleteFunc(uses, func(p phrase) bool {
		some := t.at(t.determinerOf(p.first)).is(indefinite)
		known = known || !some
		return some && known
	})
}

// qualifier is the word that says which one a noun is: "old", "miller's", or the "Happy" of "Happy Prince".
func (t *text) qualifier(noun int) *word {
	if previous := t.before(noun); !previous.is(notNoun) && previous.lower != "same" && (t.determinerOf(noun) >= 0 || previous.possessive) {
		return previous.word
	}
	return nil
}

// tellApart widens the uses of a noun to their usual qualifiers, and parts "the old man"
// from "the young man". A plain "the man" is whichever of them came last.
func (t *text) tellApart(uses []phrase) [][]phrase {
	counts := map[*word]int{}
	for _, p := range uses {
		counts[t.qualifier(p.last)]++
	}
	var kinds []*word
	for i, p := range uses {
		q := t.qualifier(p.last)
		if q == nil || counts[q] < 2 {
			continue
		}
		uses[i].first--
		const usualShare = 10 // one use in this many
		marks := q.is(contrast) || t.before(p.last).possessive || t.before(p.last).capital && !q.is(adjective)
		marks = marks || q.lower == "poor" && counts[t.words["rich"]] > 0
		if marks && (t.at(p.last).is(anybody) || counts[q]*usualShare >= len(uses)) && !slices.Contains(kinds, q) {
			kinds = append(kinds, q)
		}
	}
	groups, current := make([][]phrase, max(1, len(kinds))), 0
	for _, p := range uses {
		if kind := slices.Index(kinds, t.qualifier(p.last)); kind >= 0 {
			current = kind
		}
		groups[current] = append(groups[current], p)
	}
	return groups
}

// roleName prefers "the old woman" to "the woman", if the story often does or there is a young one too.
func (t *text) roleName(phrases []phrase, c cues, namesakes int) string {
	name := t.commonestSpelling(phrases)
	for _, s := range t.spellings(phrases) {
		if strings.Contains(s.text, " ") && (namesakes > 1 || s.count*3 >= len(phrases)) {
			name = s.text
			break
		}
	}
	if c.determined*3 < len(phrases) {
		return name
	}
	return "the " + name
}
