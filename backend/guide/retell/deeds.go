package retell

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const deedWords = 220

// describing matches what follows a name in a sentence that says who somebody is.
var describing = regexp.MustCompile(`^(?:,| was| is) (?:an?|the|\p{Lu}\pL*['’]s) `)

// Portray fills in what each of some people has done, or has had done to them, and who they are where the story itself does not say.
func (b Book) Portray(people []story.Person) {
	type name struct {
		words  string
		person int
	}
	var names []name
	for i, person := range people {
		for _, spelling := range append([]string{person.Name}, person.Aliases...) {
			if spelling != "I" { // In a quotation it may be anybody.
				names = append(names, name{spaced(spelling), i})
			}
		}
	}
	// The longest first, so that “Abbot Otto” is not taken for Otto too.
	slices.SortStableFunc(names, func(a, b name) int { return len(b.words) - len(a.words) })
	about := make([][]line, len(people))
	for _, l := range b.lines() {
		rest, named := spaced(l.Text), map[int]bool{}
		for _, n := range names {
			if strings.Contains(rest, n.words) {
				rest, named[n.person] = strings.ReplaceAll(rest, n.words, " - "), true
			}
		}
		for person := range named {
			about[person] = append(about[person], l)
		}
	}
	for i, lines := range about {
		person := &people[i]
		person.Deeds = claims(choose(lines, deedWords))
		if at := slices.IndexFunc(lines, func(l line) bool { return describes(l, person.Character) }); person.Who == nil && at >= 0 {
			person.Who = &lines[at].Claim
		}
	}
}

func describes(l line, c story.Character) bool {
	return slices.ContainsFunc(append([]string{c.Name}, c.Aliases...), func(name string) bool {
		rest, begins := strings.CutPrefix(l.Text, name)
		return begins && describing.MatchString(rest)
	})
}

// spaced keeps the capitals, which tell Rose from "she rose", but not that of a "The" which begins a sentence.
func spaced(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !terms.InWord(r) })
	return strings.ReplaceAll(" "+strings.Join(words, " ")+" ", " The ", " the ")
}
