package wording

import (
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// The forms of words that the models do not know. That of a name is its kind, in capitals.
const (
	numberForm  = "NUMBER"
	unknownForm = "?"
)

func (s *Shelf) formOf(t Token) string {
	switch {
	case t.isPart:
		return "PART"
	case t.Kind != "":
		return strings.ToUpper(string(t.Kind))
	case numberOnly.MatchString(t.meant) && !t.Is("one first"):
		return numberForm
	case s.model.entry(t.meant).Count > 0:
		return t.meant
	}
	for _, ending := range []string{"ed", "est", "ing"} {
		if strings.HasSuffix(t.meant, ending) {
			return unknownForm + ending
		}
	}
	return unknownForm
}

// features are the forms of a sentence: each alone, with the next, and with every later one if both are common.
func (s Sentence) features() []string {
	forms, features := []string{"^"}, []string{""}
	for _, t := range s.Tokens {
		forms = append(forms, t.Form)
		features = append(features, t.Form, s.sortOf(t)+t.look())
		if t.Kind == story.ChipState || t.Kind == story.ChipGenre || t.isPart {
			features = append(features, strings.Fields(t.meant)...)
		}
	}
	forms = append(slices.Compact(forms), "$")
	for _, form := range forms {
		// Words that begin alike mostly mean alike: "summary", "summarise".
		if stem := 5; len(form) >= stem {
			features = append(features, form[:stem]+"-")
		}
	}
	for i, form := range forms[:len(forms)-1] {
		features = append(features, form+" "+forms[i+1])
		for _, later := range forms[min(i+2, len(forms)-1) : len(forms)-1] {
			if s.isPaired(form) && s.isPaired(later) {
				features = append(features, form+"…"+later)
			}
		}
	}
	slices.Sort(features)
	return slices.Compact(features)
}

func (s Sentence) isPaired(form string) bool {
	const often = 30 // examples
	return s.shelf.model.entry(form).Count >= often || form[0] >= '?' && form[0] <= 'Z'
}

// tokenFeatures are a token, its neighbours, the request, and the roles that have been given before it.
func (p Parse) tokenFeatures(i int) []string {
	t, route, before := p.Tokens[i], string(p.Request.Route()), string(p.At(i-1).Role)
	form := func(offset int) string { return p.At(i + offset).Form }
	hasSubject := slices.ContainsFunc(p.Tokens[:i], func(t Token) bool { return t.Role == Subject })
	sort := p.sortOf(t)
	around := []string{
		"", "<" + form(-1), ">" + form(1), "<<" + form(-2) + " " + form(-1), ">>" + form(1) + " " + form(2), "role " + before,
		t.look(), fmt.Sprint("pauses ", t.Paused, p.At(i+1).Paused), fmt.Sprint("after ", before, hasSubject), "next " + p.sortOf(p.At(i+1)) + p.At(i+1).look(),
	}
	features := []string{string(p.Request) + sort, "look " + t.look() + before}
	for _, a := range around {
		features = append(features, sort+"|"+a, route+sort+"|"+a)
	}
	own := t.Form
	if t.Kind == story.ChipState || t.Kind == story.ChipGenre {
		own = t.meant
	}
	for _, a := range []string{"", route, around[1], around[2], around[5]} {
		features = append(features, own+"="+a)
	}
	return features
}

// sortOf is coarser than a form, so that what is learned of one word serves for others.
func (s Sentence) sortOf(t Token) string {
	switch {
	case t.Kind != "" || t.Form == numberForm || t.Form == "":
		return t.Form
	case s.shelf.model.isCommon(t.Form):
		return "common"
	case s.shelf.model.entry(t.Form).Asks != 0:
		return "asking"
	}
	return "rare"
}

// look is how a token was typed.
func (t Token) look() string {
	words := 0
	if t.Kind == story.ChipStory {
		words = min(len(withoutArticles(strings.Fields(t.Plain))), 3)
	}
	return fmt.Sprint(t.Capital && (t.Start > 0 || words > 0), t.Quoted, words)
}
